// The laboratory, as a reader who invents a game uses it.

import { button, events, expect, expectAccessible, part, playByHints, position, test } from "./fixtures.js";

const rules = (lab) => lab.getByRole("textbox", { name: "Rules", exact: true });
const board = (lab) => part(lab, "preview");
const formulas = (lab) => lab.locator(".formulas code");

async function open(page, site, address = "") {
  await page.goto(`${site.url}lab.html${address}`);
  const lab = page.locator("coppice-lab");
  await expect(board(lab).locator("[data-move]").first()).toBeAttached();
  return lab;
}

async function snippet(lab, subject) {
  await button(lab, subject).click();
  const field = lab.locator(".keeping").getByRole("textbox", { name: "Snippet" });
  await expect(field).toHaveValue(subject === "The game" ? /<coppice-game/ : /<coppice-table/);
  return field.inputValue();
}

test("a new bar is played, mapped, guessed at, proved and embedded", async ({ page, site, post }) => {
  const lab = await open(page, site);
  await rules(lab).fill("game Long steps\ncounts x, y, z\nlower x, y, z\nkeep y <= z / 4\nstart 3, 2, 9");
  await expect.poll(() => position(board(lab))).toBe("3,2,9");
  await playByHints(board(lab));
  await expect(part(board(lab), "status")).toContainText("You win");

  await button(lab, "11,2,9: the player to move loses, and the Grundy value is 0").click();
  await expect.poll(() => position(board(lab))).toBe("11,2,9");

  await expect(formulas(lab)).toContainText(["grundy = x xor y xor z"]);
  await expect(lab.locator(".formulas [data-verdict=proved]").first()).toContainText("Proved for every position");
  await expectAccessible(page);

  await button(lab, "Share or embed").click();
  await post((await snippet(lab, "The game")) + (await snippet(lab, "Its table")), { script: false });
  await page.locator('coppice-game [data-move="1to0x2x9"]').press("Enter");
  expect((await events(page))[0]).toMatchObject({ name: "move", position: "0,2,9" });
  await page.locator("coppice-table").scrollIntoViewIfNeeded();
  await expect(page.locator('coppice-table [data-position="10,2,8"]')).toHaveText("P");
});

test("a mistake is underlined with a suggestion, and the last good game stays, even after a reload", async ({
  page,
  site,
}) => {
  const lab = await open(page, site);
  await rules(lab).fill("counts heap\nlower heap\nstart 5");
  await rules(lab).fill("counts heap\nlower haep\nstart 5");
  for (const again of [false, true]) {
    if (again) await page.reload();
    await expect(lab.locator(".code .mistake")).toHaveText("haep");
    await expect(lab.locator("#rules-mistake")).toContainText(/line 2.*you meant heap/);
    await expect.poll(() => position(board(lab))).toBe("5");
  }
});

test("a fault that shows only in play is reported beside the rules", async ({ page, site }) => {
  const lab = await open(page, site);
  for (const [text, said] of [
    ["counts n\nmove to n - 1\nmove to 5 if n = 2", "2 → 5"],
    ["counts n\nmove to n - 1 if 6 / (n - 3) < 9", "at the position 3"],
  ]) {
    await rules(lab).fill(text);
    await expect(lab.locator("#rules-mistake")).toContainText(said);
  }
  await expect(lab.locator(".code .mistake")).toHaveText("/");
});

test("a constant has buttons, and a step too far can be taken back", async ({ page, site }) => {
  const lab = await open(page, site);
  await button(lab, "Lower k").click();
  await expect(rules(lab)).toHaveValue(/let k = 1\n/);
  await button(lab, "Lower k").click();
  await expect(lab.locator("#rules-mistake")).toContainText("zero");
  await button(lab, "Raise k").click();
  await expect(rules(lab)).toHaveValue(/let k = 1\n/);
  await expect(lab.locator("#rules-mistake")).toBeEmpty();
});

test("the board's switch for misère play changes the guesses and the table", async ({ page, site }) => {
  const lab = await open(page, site, "#rules=counts n; move to n - k for k in 1..2");
  await expect(part(lab, "guesses")).toContainText("period 3, from n = 0 on. That is proved");
  await button(board(lab), "Misère").click();
  await expect(formulas(lab).first()).toHaveText("losing iff n mod 3 = 1");
  await expect(lab.locator('coppice-table [data-position="4"]')).toHaveText("P");
});

test("a classic opens from its page, and the changed game is saved and shared whole", async ({ page, site }) => {
  await page.goto(`${site.url}wythoff.html`);
  await page.getByRole("link", { name: "Open them in the laboratory" }).click();
  const lab = page.locator("coppice-lab");
  await expect(lab.getByLabel("Name of the game")).toHaveValue("Wythoff’s game");
  const text = 'game <b>"Mine"</b> & co\ncounts x, y # two\nlower x';
  await rules(lab).fill(text);
  await button(lab, "Saved games").click();
  await expect(lab.locator(".drawings li")).toContainText(['<b>"Mine"</b> & co']);
  await button(lab, "Share or embed").click();
  await button(lab, "The laboratory").click();
  const link = lab.locator(".keeping").getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(/game=lab/);
  await page.goto(await link.inputValue());
  await expect(rules(page.locator("coppice-lab"))).toHaveValue(text);
});

test("every example opens and fits a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 780 });
  const lab = await open(page, site);
  const examples = lab.getByLabel("Open an example");
  for (const title of (await examples.locator("option").allTextContents()).slice(1)) {
    await examples.selectOption({ label: title });
    await expect(board(lab)).toHaveAttribute("rules", await rules(lab).inputValue());
    await expect(board(lab).locator("[data-move]").first()).toBeAttached();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), title).toBe(360);
  }
});

test("Domineering becomes a game of longer pieces, which is painted, played and embedded", async ({
  page,
  site,
  post,
}) => {
  await page.goto(`${site.url}domineering.html`);
  await page.getByRole("link", { name: "Open them in the laboratory" }).click();
  const lab = page.locator("coppice-lab");
  await expect(lab.locator('coppice-table [data-position="2x2"]')).toHaveText("±1");
  await rules(lab).fill((await rules(lab).inputValue()).replaceAll('".." -> "##"', '"..." -> "###"'));
  await expect(lab.locator(".drawn-patterns").getByRole("img").first()).toHaveAccessibleName("Before: . . .");
  await expect(lab.locator('coppice-table [data-position="2x2"]')).toHaveText("0");
  await expect(lab.locator('coppice-table [data-position="3x3"]')).toHaveText("±2");

  await button(lab, "Paint a position").click();
  await button(lab, "row 1, column 1: Empty square").click();
  await button(lab, "Play this position").click();
  await expect.poll(() => position(board(lab))).toBe("#.../..../..../....");
  await playByHints(board(lab));
  await expect(part(board(lab), "status")).toContainText("You win");
  await expectAccessible(page);

  await button(lab, "Share or embed").click();
  await post(await snippet(lab, "The game"), { script: false });
  await page.locator('coppice-game [data-move="r1c2-r3c2"]').click();
  expect((await events(page))[0]).toMatchObject({ name: "move", position: "##../.#../.#../...." });
});
