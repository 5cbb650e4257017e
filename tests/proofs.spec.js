// Proofs in the laboratory and the tester, and what is done with them.

import { readFile } from "node:fs/promises";
import { button, expect, expectAccessible, part, test } from "./fixtures.js";

const bar = (bound) =>
  `game A bar\n${bound.includes("k") ? "let k = 3\n" : ""}counts x, y, z\nlower x, y, z\nkeep y <= ${bound}\nstart 4, 1, 5`;

async function type(page, site, rules) {
  await page.goto(`${site.url}lab.html`);
  await page.getByRole("textbox", { name: "Rules", exact: true }).fill(rules);
  return part(page, "guesses");
}

test("the triangle's theorem is guessed and proved unasked, and its automaton can be followed", async ({
  page,
  site,
}) => {
  const guesses = await type(page, site, bar("x + z"));
  const proved = guesses.locator("[data-verdict=proved]", { hasText: "losing iff (x - 1) xor y xor (z - 1) = 0" });
  await proved.getByText("How it was proved").click();
  await expect(proved.locator(".proof-steps b")).toHaveText([/Play ends/, /No move stays/, /some move enters/]);
  await expect(
    proved.locator(".proof-steps coppice-game").first().locator(".author-marks path").first(),
  ).toBeAttached();

  for (const [position, verdict] of [
    ["4,2,2", "the player to move loses"],
    ["4,6,2", "not a losing position"],
  ]) {
    await proved.getByLabel("Position").fill(position);
    await button(proved, "Watch").click();
    await expect(proved.locator(".walk-status")).toContainText(verdict);
  }
  for (const [label, start] of [
    ["Save for Graphviz", "digraph"],
    ["Save the picture", "<svg"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), button(proved, label).click()]);
    expect(await readFile(await download.path(), "utf8")).toContain(start);
  }
  await expectAccessible(page);
});

test("one table says for which values of a constant a formula holds", async ({ page, site }) => {
  const guesses = await type(page, site, bar("(x + z) / k"));
  await guesses.locator("li", { hasText: "losing iff x xor y xor z = 0" }).getByText("For which k?").click();
  await expect(guesses.locator(".constants [data-verdict=proved] b")).toHaveText(["k = 3", "k = 7", "k = 11"]);
  await expect(guesses.locator(".constants [data-verdict=false]")).toHaveCount(9);
  await expect(guesses.locator(".constants li").nth(4)).toHaveText("k = 5 fails at 2,1,3");
});

test("a guess that cannot be proved says why, and can be tested further", async ({ page, site }) => {
  const guesses = await type(page, site, "counts x, y\nlower x, y\nmove to x - k, y - k for k in 1..min(x, y)");
  const checked = guesses.locator(".formulas [data-verdict=unknown]");
  await expect(checked).toContainText(/Checked so far.*not a proof.*square root/);
  await checked.getByRole("button", { name: "Test further" }).click();
  await expect(part(guesses.locator("coppice-conjecture"), "status")).toContainText("cases checked");
});

test("the tester finds a counterexample far beyond its range", async ({ page, post }) => {
  const rules = "counts n; move to n - k for k in 1, 2, 3000000000000";
  await post(`<coppice-conjecture rules="${rules}" position="losing iff n mod 3 = 0" run></coppice-conjecture>`);
  await expect(page.locator("[data-verdict=false]")).toContainText(/3,?000,?000,?000,?000/);
});

test("a huge bar gets a hint that is no guess", async ({ page, post }) => {
  await post('<coppice-chocolate position="triangle/3 100000000000000000,5,100000000000000001"></coppice-chocolate>');
  await button(page, "Hint").click();
  await expect(part(page, "status")).toContainText("wins");
  await expect(part(page, "status")).not.toContainText("guess");
});
