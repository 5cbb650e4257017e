import { readdirSync } from "node:fs";
import * as api from "../dist/api.js";
import { button, dist, expect, expectAccessible, part, position, test } from "./fixtures.js";

test("a set is picked on the line, and its members and gaps explain themselves", async ({ page, post }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await post('<coppice-closure position="3"></coppice-closure>');
  await button(page, "Pick numbers").click();
  await button(page, "5, not in the set").click();
  await expect(part(page, "value")).toContainText("4 gaps, shown dashed. The largest is 7.");
  await button(page, "Pick numbers").click();
  await button(page, "7, a gap").click();
  await expect(part(page, "status")).toContainText("the first that any sum reaches is 10");
  await button(page, "11, made in round 2").click();
  await expect(part(page, "status")).toContainText("it is 2 × 3 + 1 × 5. Here it came in round 2, as 3 + 8");
  await expectAccessible(page);
  await button(page, "Let −4 join").click();
  await expect(part(page, "value")).toContainText("on both sides of 0");
  expect(await position(page.locator("coppice-closure"))).toBe("add 3, 5, -4");
});

test("a claim is broken with a live board, pointed at when mistaken, and never called true", async ({ page, post }) => {
  await post("<coppice-conjecture></coppice-conjecture>");
  const verdict = page.locator(".verdict");
  const submit = async (claim) => {
    await page.getByRole("textbox", { name: "Claim" }).fill(claim);
    await button(page, "Test").click();
  };
  await button(page, "Test").click();
  await expect(verdict).toHaveText("False. The smallest counterexample is 33.");
  await page.locator("coppice-game").scrollIntoViewIfNeeded();
  await expect(page.locator("coppice-game [data-move]")).toHaveCount(3);
  await expect(button(page, "33: fails")).toBeVisible();
  await expectAccessible(page);
  await submit("n > turns");
  await expect(page.locator("mark")).toHaveText("t");
  await expect(part(page, "error")).toContainText("you can use n, grundy");
  await page.getByRole("textbox", { name: "up to" }).fill("1,000,000");
  await submit("minturns <= greedyturns");
  await expect(verdict).toContainText("It holds for all 999,999 cases checked.");
  await page.getByRole("combobox", { name: "About" }).fill("triangle");
  await page.getByRole("textbox", { name: "up to" }).fill("200");
  await submit(`grundy <= x + y + z${" + gcd(x, y) mod 7".repeat(40)}`);
  await button(page, "Stop").click();
  await expect(verdict).toContainText("Stopped.");
});

const articles = readdirSync(dist).filter((name) => name.startsWith("article-"));

for (const name of articles) {
  test(`${name} quotes what the engine gives, and its widgets all open`, async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(site.url + name);
    await page.locator("article > details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await page.evaluate(() => Promise.all([...document.querySelectorAll("*")].map((element) => element.load?.())));
    for (const [call, quoted] of await page
      .locator("[data-call]")
      .evaluateAll((all) => all.map((span) => [span.dataset.call, span.textContent]))) {
      const [method, ...args] = call.split(" | ");
      const field = args.at(-1).startsWith(".") ? args.pop().slice(1) : "value";
      const answer = await api[method](...args);
      expect(answer[field] ?? answer, call).toBe(quoted.replace(/[−∗↑ω]/g, (symbol) => "-*^w"["−∗↑ω".indexOf(symbol)]));
    }
    for (const quoted of await page.locator("[data-census]").allTextContents()) {
      const board = page.locator('coppice-make-it-more[mode="explore"]');
      if (!(await part(board, "panel").count())) await button(board, "Why").click();
      await expect(part(board, "panel")).toContainText(new RegExp(` ${quoted}[ ,]`));
    }
    await expect(part(page, "error")).toHaveCount(0);
    await expectAccessible(page);
  });
}

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the front page leads to seven articles, with their mathematics and pictures", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("#articles a")).toHaveCount(articles.length);
    expect(articles).toHaveLength(7);
    await page.getByRole("link", { name: "Bitter chocolate" }).click();
    await expect(page.getByRole("img", { name: "x = 4, y = 6, z = 2" })).toBeVisible();
    await expect(page.locator("math[display=block]")).toBeHidden();
    await page.getByText("The theorem, and its proof").click();
    await expect(page.locator("math[display=block]")).toBeVisible();
  });
});

test("the patterns that the chocolate article and panel call checked are as they say", async () => {
  const holds = async (family, claim) => (await api.refute(family, claim, { upTo: 24 })).counterexample === null;
  for (let k = 1; k <= 7; k++)
    expect(await holds(`steps/${k}`, "grundy = x xor y xor z"), `steps/${k}`).toBe(k % 2 === 0);
  for (const k of [3, 7, 11]) expect(await holds(`triangle/${k}`, "grundy = 0 iff x xor y xor z = 0")).toBe(true);
  const balanced = "grundy = 0 iff y = 0 and x = z or x > 0 and z > 0 and (x-1) xor y xor (z-1) = 0";
  for (const k of [1, 5, 9, 13]) expect(await holds(`triangle/${k}`, balanced)).toBe(true);
});
