import { readdirSync } from "node:fs";
import * as api from "../dist/api.js";
import { expectQuotedResults } from "./articles.js";
import { dist, expect, expectAccessible, part, test } from "./fixtures.js";

const articles = readdirSync(dist).filter((name) => name.startsWith("article-"));

function tooSmall(texts) {
  const pixels = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
  return texts.filter((text) => pixels(text) < 10.9).map((text) => `${text.textContent}: ${pixels(text)}`);
}

for (const name of articles) {
  test(
    `${name} quotes what the engine gives, and its widgets all open`,
    { tag: "@release" },
    async ({ page, site }) => {
      await page.setViewportSize({ width: 320, height: 740 });
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.goto(site.url + name);
      await page.locator("article > details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      await page.evaluate(() => Promise.all([...document.querySelectorAll("*")].map((element) => element.load?.())));
      await expectQuotedResults(page);

      await expect(part(page, "error")).toHaveCount(0);
      await expectAccessible(page);

      await page.setViewportSize({ width: 360, height: 740 });
      await expect.poll(() => page.locator("svg text:visible").evaluateAll(tooSmall)).toEqual([]);
    },
  );

  test(`each question at the end of ${name} opens a tool that is set up for it`, async ({ page, site }) => {
    await page.goto(site.url + name);
    const questions = page.locator("h2:text('To explore') + ul > li");
    const links = await questions.evaluateAll((all) => all.map((item) => item.querySelector("a").href));
    expect(links.length).toBeGreaterThan(2);
    for (const link of links) {
      const fields = new URLSearchParams(new URL(link).hash.slice(1));
      await page.goto("about:blank");
      await page.goto(link);
      const tool = page.locator("coppice-lab, [data-address], #game:not(main:has([data-address]) *)").first();
      await tool.evaluate((element) => element.load());
      expect(fields.size, link).toBeGreaterThan(0);
      for (const [attribute, value] of fields) await expect(tool, link).toHaveAttribute(attribute, value);
      await expect(tool.locator(".waiting"), link).toHaveCount(0);
      await expect(part(tool, "error"), link).toHaveCount(0);
    }
  });
}

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the site lists every article, with its mathematics and pictures", async ({ page, site }) => {
    await page.goto(site.url);
    await page.getByRole("link", { name: "Articles", exact: true }).click();
    await expect(page.locator(".gallery a")).toHaveCount(articles.length);
    await page.getByRole("link", { name: "Bitter chocolate" }).click();
    await expect(page.getByRole("img", { name: "x = 4, y = 6, z = 2" })).toBeVisible();
    await expect(page.locator("math[display=block]")).toBeHidden();
    await page.getByText("The theorem, and its proof").click();
    await expect(page.locator("math[display=block]")).toBeVisible();
  });
});

test("the patterns that the chocolate article and panel call proved are as they say", async () => {
  const holds = async (family, claim) => (await api.prove(family, claim)).verdict === "proved";
  for (let k = 1; k <= 7; k++)
    expect(await holds(`steps/${k}`, "grundy = x xor y xor z"), `steps/${k}`).toBe(k % 2 === 0);
  for (const k of [3, 7, 11]) expect(await holds(`triangle/${k}`, "losing iff x xor y xor z = 0")).toBe(true);
  const balanced = "losing iff y = 0 and x = z or x > 0 and z > 0 and (x-1) xor y xor (z-1) = 0";
  for (const k of [1, 5, 9, 13]) expect(await holds(`triangle/${k}`, balanced)).toBe(true);
});

test("the bars that the chocolate article calls P-positions are all those with up to four grooves", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}article-chocolate.html`);
  const shown = await page.locator('[legend="none"]').evaluateAll((all) => all.map((bar) => bar.position));
  const small = await api.tabulate("triangle", { upTo: 4, where: "x + y + z <= 4" });
  expect(small).toHaveLength(27);
  expect(shown.sort()).toEqual(
    small
      .filter(({ outcome }) => outcome === "second")
      .map(({ position }) => position)
      .sort(),
  );
});
