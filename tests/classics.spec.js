// The games on counts, and misère play.

import { button, events, expect, expectAccessible, move, part, playByHints, position, test } from "./fixtures.js";

/** The player who starts can win each of these. */
const GAMES = [
  'game="subtraction/1,3,4" position="11"',
  'game="kayles" position="7"',
  'game="octal/0.137" position="7"',
  'game="grundy" position="8"',
  'game="wythoff" position="6,4"',
  'game="euclid" position="25,7"',
  'game="fibonacci-nim" position="11,10"',
  'game="cutcake" position="2,6"',
  'game="chomp" position="4,4,4"',
  'game="nim" position="1,1,3" misere',
  'game="hackenbush" position="l + rr" misere',
  'rules="counts n; move to n - k * k for k in 1..n" position="13"',
  'rules="counts x, y, z; lower x, y, z; keep y <= max(x, z) / 2" position="4,2,3"',
  'game="sum" rules="counts n; lower n" position="rules 3 + kayles 2 + chomp 2,1"',
];

for (const attributes of GAMES) {
  test(`hints win by pointer and by keyboard in ${attributes}`, async ({ page, post }) => {
    for (const make of [undefined, (hinted) => hinted.press("Enter")]) {
      await post(`<coppice-game ${attributes}></coppice-game>`);
      await playByHints(page.locator("coppice-game"), make);
      expect((await events(page)).at(-1)).toEqual({ name: "end", winner: "left" });
    }
  });
}

test("Why gives each option with its value, and the mex", async ({ page, post }) => {
  await post('<coppice-game game="subtraction/1,3,4" position="6" panel="why"></coppice-game>');
  await expect(part(page, "panel")).toContainText("each of 0, 1, but none reaches 2. So its Grundy value is 2.");
  await expectAccessible(page);
});

test("the switch for misère play changes who wins, and goes into the link", async ({ page, post }) => {
  await post('<coppice-game game="nim" position="1,1" mode="explore"></coppice-game>');
  await expect(part(page, "value")).toContainText("Whoever starts loses");
  await button(page, "Misère").click();
  await expect(part(page, "value")).toHaveText("Whoever starts wins.");
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/misere=/);
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(button(page, "Misère")).toHaveAttribute("aria-pressed", "true");
});

test("a game's page takes other amounts", async ({ page, site }) => {
  await page.goto(`${site.url}subtraction.html`);
  await page.getByLabel("Amounts").fill("2, 7");
  await page.keyboard.press("Enter");
  await move(page, "1to13").click();
  await expect.poll(() => position(page.locator("coppice-game"))).toMatch(/^(11|6)$/);
});

test("every button of an explored game is in one row on a phone", async ({ page, post }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await post('<coppice-game game="wythoff" mode="explore"></coppice-game>');
  const [first, last] = [await button(page, "Undo").boundingBox(), await button(page, "Share").boundingBox()];
  expect(last.y).toBe(first.y);
});
