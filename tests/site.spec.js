import { readFileSync, readdirSync } from "node:fs";
import * as api from "../dist/api.js";
import { button, dist, expect, expectAccessible, part, playByHints, position, test } from "./fixtures.js";
import { along } from "./touch.js";

const pages = readdirSync(dist).filter((name) => name.endsWith(".html"));

test("most first moves win the first game, and its end offers the next step", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site.url);
  const [game, next] = [page.locator("#game"), page.getByRole("link", { name: "Start the path" })];
  const moves = (await api.moves("hackenbush", await position(game))).filter(({ player }) => player === "left");
  expect(moves.filter(({ wins }) => wins).length / moves.length).toBeGreaterThan(0.75);
  await expect(next).toHaveCount(0);
  await playByHints(game, async (hinted) => {
    await hinted.scrollIntoViewIfNeeded();
    const { x, y } = await along(game.locator("path.hinted"), 0.5);
    await page.mouse.click(x, y);
  });
  await expect(page.getByText("Well played.")).toBeInViewport();
  await expect(next).toHaveAttribute("href", "learn.html");
  await button(game, "Restart").click();
  await expect(next).toHaveCount(0);
});

test("each game has links to its rules, an article and the laboratory", async ({ page, site }) => {
  await page.goto(`${site.url}rules.html`);
  const count = await page.locator("h2").count();
  await page.goto(`${site.url}games.html`);
  const cards = count - (await page.locator(".aside a").count());
  for (const name of [/^Rules of/, /^Article for/]) await expect(page.getByRole("link", { name })).toHaveCount(cards);
  await expect(page.getByRole("link", { name: "Lab for Chomp" })).toHaveCount(0);
  await page.getByRole("link", { name: "Lab for Chocolate" }).click();
  await expect(page.getByLabel("Name of the game")).toHaveValue("Triangle");
});

test("every page has a title, a description and a picture for links to it", () => {
  const descriptions = [];
  for (const name of pages.filter((name) => name !== "embed.html")) {
    const html = readFileSync(`${dist}/${name}`, "utf8");
    const tag = (property) => html.match(`<meta property="og:${property}" content="([^"]*)"`)[1];
    expect(tag("title"), name).toContain("Coppice");
    expect(tag("description").length, name).toBeGreaterThan(30);
    descriptions.push(tag("description"));
    const png = readFileSync(`${dist}/${tag("image").match(/previews.*/)[0]}`);
    expect([png.readUInt32BE(16), png.readUInt32BE(20)], name).toEqual([1200, 630]);
  }
  expect(descriptions).toEqual([...new Set(descriptions)]);
});

test("the gallery opens its positions on the board", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole("link", { name: "twelve more pictures to try" }).click();
  const game = page.locator("#game");
  await expect(page.locator("#gallery li")).toHaveCount(12);
  await page.getByRole("button", { name: "Almost nothing" }).click();
  await page.getByRole("combobox", { name: "Game" }).selectOption("explore");
  await expect(part(game, "value")).toHaveAttribute("data-value", "^");
});

test("a typed position is shown, and a mistake in it is selected", async ({ page, site }) => {
  await page.goto(`${site.url}hackenbush.html#write`);
  const [field, draft] = [page.locator("#write").getByRole("textbox", { name: "Position" }), page.locator("#draft")];
  await field.fill("RRLRLL ");
  await field.press("Enter");
  await expect(part(draft, "value")).toHaveAttribute("data-value", "-25/16");
  await field.fill("lrg");
  await field.press("Enter");
  await expect(part(draft, "error")).toContainText("At character 3");
  expect(await field.evaluate((input) => [input.selectionStart, input.value])).toEqual([2, "lrg"]);
  expect(await position(draft)).toBe("RRLRLL ");
});

for (const name of pages) {
  test(`${name} is accessible and fits a phone, light and dark`, { tag: "@release" }, async ({ page, site }) => {
    await page.setViewportSize({ width: 320, height: 740 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(site.url + name);
    await page.evaluate(() => Promise.all([...document.querySelectorAll("*")].map((element) => element.load?.())));
    await expect(page.locator(".waiting")).toHaveCount(0);
    await expect(part(page, "error")).toHaveCount(0);
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page, ["color-contrast", "link-in-text-block"]);
  });
}
