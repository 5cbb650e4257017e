import { readdirSync } from "node:fs";
import { dist, expect, expectAccessible, part, position, test } from "./fixtures.js";

test("the gallery opens its positions on the board, and the reader can win the first", async ({ page, site }) => {
  await page.goto(site.url);
  const game = page.locator("#game");
  await game.getByRole("button", { name: "Hint" }).click();
  await expect(part(game, "status")).toContainText("wins for Green");
  await expect(page.locator("#gallery li")).toHaveCount(12);
  await page.getByRole("button", { name: "Almost nothing" }).click();
  await page.getByRole("combobox", { name: "Game" }).selectOption("explore");
  await expect(part(game, "value")).toHaveAttribute("data-value", "^");
});

test("a typed position is shown, and a mistake in it is selected", async ({ page, site }) => {
  await page.goto(`${site.url}#write`);
  const [field, draft] = [page.getByRole("textbox", { name: "Position" }), page.locator("#draft")];
  await field.fill("RRLRLL ");
  await field.press("Enter");
  await expect(part(draft, "value")).toHaveAttribute("data-value", "-25/16");
  await field.fill("lrg");
  await field.press("Enter");
  await expect(part(draft, "error")).toContainText("At character 3");
  expect(await field.evaluate((input) => [input.selectionStart, input.value])).toEqual([2, "lrg"]);
  expect(await position(draft)).toBe("RRLRLL ");
});

for (const name of readdirSync(dist).filter((name) => name.endsWith(".html"))) {
  for (const colorScheme of ["light", "dark"]) {
    test(`${name} is accessible and fits a phone, ${colorScheme}`, async ({ page, site }) => {
      await page.setViewportSize({ width: 360, height: 740 });
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.goto(site.url + name);
      await page.evaluate(() => Promise.all([...document.querySelectorAll("*")].map((element) => element.load?.())));
      await expect(page.locator(".waiting")).toHaveCount(0);
      await expect(part(page, "error")).toHaveCount(0);
      await expectAccessible(page);
    });
  }
}
