import * as api from "../dist/api.js";
import { expectQuotedResults } from "./articles.js";
import { button, expect, expectAccessible, part, playByHints, test } from "./fixtures.js";

const CLAIMS = { left: /^Green wins/, right: /^Violet wins/, first: /starts wins/, second: /starts loses/ };

/** What a level's board asks, read from its attributes. */
const describe = (board) =>
  board.evaluate((element) => ({
    game: element.getAttribute("game") ?? "hackenbush",
    position: element.getAttribute("position"),
    question: element.getAttribute("puzzle"),
    first: element.getAttribute("first") ?? "left",
  }));

async function pass(board) {
  const { game, position, question } = await describe(board);
  const { value, outcome } = await api.solve(game, position);
  if (!question) return playByHints(board);
  if (question === "winner") return board.getByRole("button", { name: CLAIMS[outcome] }).click();
  if (question === "value") await board.getByRole("textbox", { name: "Value" }).fill(value);
  for (const edge of question === "zero" ? await api.stalk(`-(${value})`) : "")
    await button(board, edge === "l" ? "+ Green" : "+ Violet").click();
  await button(board, "Check").click();
}

test("the solver agrees with every level: each game can be won, and each lesson is right", async ({ page, site }) => {
  await page.goto(`${site.url}learn.html`);
  for (const board of await page.locator(".level > [position]").all()) {
    const { game, position, question, first } = await describe(board);
    const { solved, outcome } = await api.solve(game, position);
    expect(solved, position).toBe(true);
    if (!question) expect(["left", first === "left" ? "first" : "second"], position).toContain(outcome);
    if (question !== "winner") continue;
    const lesson = await board.locator("..").locator(".lesson strong").first().textContent();
    expect(lesson, position).toMatch(CLAIMS[outcome]);
  }
  await expectQuotedResults(page);
});

test("a reader completes the path, and comes back to where they were", { tag: "@release" }, async ({ page, site }) => {
  test.setTimeout(600_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site.url);
  await page.getByRole("link", { name: "Learn", exact: true }).first().click();
  const level = page.locator(".level:visible");
  for (let number = 1; number <= 30; number++) {
    await expect(level).toContainText(`Level ${number} `);
    await expect(level.locator(".lesson")).toBeHidden();
    await pass(level.locator("> [position]"));
    await expect(page.locator("#progress")).toContainText(`passed ${number} of the 30`);
    if (number === 3) await page.goto(`${site.url}learn.html`);
    else await level.locator(".action").click();
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Articles");
});

test("a lost game or a wrong answer passes nothing", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${site.url}learn.html#falling`);
  const level = page.locator(".level:visible");
  await level.locator('[data-move="0"]').click();
  await expect(level.locator(".setback")).toBeVisible();
  await expectAccessible(page);
  await button(level, "Undo").click();
  await expect(level.locator(".setback")).toBeHidden();
  await page.getByRole("link", { name: /^Level 7,/ }).click();
  await button(level, "Violet wins").click();
  await expect(part(level, "status")).toContainText("Green wins");
  await expect(page.locator("#progress")).toContainText("passed 0 of");
});

test("stored progress opens, and keeps levels that this release does not have", async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => localStorage.setItem("coppice.path", "first-cut falling from-a-later-release"));
  await page.goto(`${site.url}learn.html`);
  await expect(page.locator(".level:visible")).toContainText("Level 3 ");
  expect(await page.evaluate(() => localStorage.getItem("coppice.path"))).toContain("from-a-later-release");
});
