// The games on counts, and misère play.

import { button, expect, expectAccessible, move, part, position, test } from "./fixtures.js";

test("Why gives each option with its value, and the mex", async ({ page, post }) => {
  await post('<coppice-game game="subtraction/1,3,4" position="6" panel="why"></coppice-game>');
  await expect(part(page, "panel")).toContainText("each of 0, 1, but none reaches 2. So its Grundy value is 2.");
  await expectAccessible(page);
});

test("the switch for misère play changes who wins, and goes into the link", async ({ page, post }) => {
  await post('<coppice-game game="nim" position="1,1" mode="explore" controls="misere share"></coppice-game>');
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
