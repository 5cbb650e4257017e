// What an author puts in a post: figures of tools, shading and marks, and boards that show little else.

import { figure } from "../dist/api.js";
import { button, expect, expectAccessible, move, part, test } from "./fixtures.js";
import { shared } from "./share.js";

test("a table is set with the author's columns, and nothing else", async ({ page, post }) => {
  await post(`<coppice-table family="wythoff" up-to="10" where="losing and x < y" mode="figure" controls="none"
    columns="x, y, y - x"></coppice-table>`);
  await expect(page.getByRole("row")).toHaveText(["xyy − x", "121", "352", "473", "6104"]);
  await expect(page.locator("button:visible, input")).toHaveCount(0);
  await expectAccessible(page);
});

for (const [tag, shown] of [
  ['table family="kayles" up-to="3"', "tbody tr"],
  ['table family="wythoff" view="map" up-to="6" shade="losing"', ".cells"],
  ['value position="{2|-1}"', ".illustration"],
  ['conjecture family="nim" position="grundy = n"', '[data-verdict="proved"]'],
  ['surreal position="w + 1/2"', "math"],
]) {
  test(`the foot of coppice-${tag} gives a snippet for its figure`, async ({ page, post }) => {
    await post(`<coppice-${tag}></coppice-${tag.split(" ")[0]}>`);
    await page.getByRole("button", { name: /^Picture of/ }).click();
    await post(await shared(page, "Snippet", /mode="figure"/), { script: false });
    await expect(page.locator(shown).first()).toBeVisible();
    await expect(page.locator("input")).toHaveCount(0);
  });
}

for (const [tag, words] of [
  ['table mode="explore"', "the attribute mode"],
  ['table columns="x"', 'needs mode="figure"'],
  ['table mode="figure" up-to="2" columns="x, w"', "“w” is not known"],
  ['table shade="losing"', 'needs view="map"'],
  ['sheet mode="figure"', "the attribute mode"],
  ['hackenbush shade="losing"', "drawn as squares"],
  ['game game="wythoff" position="3,3" mark="1to2x1"', "is not a move"],
]) {
  test(`coppice-${tag} says that it cannot be honoured`, async ({ page, post }) => {
    await post(`<coppice-${tag}></coppice-${tag.split(" ")[0]}>`);
    await expect(part(page, "error")).toContainText(words, { ignoreCase: true });
  });
}

test("the safe squares are shaded alike on the page and in an export", async ({ page, post }) => {
  const options = { shade: "losing", mark: "1to3x5", labels: "square 1,2: a" };
  const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
  await post(`<coppice-game game="wythoff" position="6,5" mode="figure" ${attributes.join(" ")}></coppice-game>`);
  const outline = await page.locator(".shading path").getAttribute("d");
  expect(outline.match(/M/g)).toHaveLength(5);
  expect(await figure("wythoff", "6,5", "svg", options)).toContain(outline);
  await expect(page.locator(".author-labels")).toHaveText("a");
});

test("an equation wraps on a phone, with text that can be read", async ({ page, post }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await post('<coppice-equation game="nim" position="[4] = options = values = ?"></coppice-equation>');
  await expect(page.getByRole("img", { name: /\{ ∗3 , ∗2 , ∗ , 0 \} = ∗4$/ })).toBeVisible();
  const heights = await page.locator("text").evaluateAll((all) => all.map((own) => own.getBoundingClientRect().height));
  expect(Math.min(...heights)).toBeGreaterThan(11);
});

test("a diagram can draw symmetric options once", async ({ page, post }) => {
  const diagram = (more) => `<coppice-options game="cram" position="2x2" ${more}></coppice-options>`;
  await post(diagram("") + diagram('symmetric="once"'));
  await expect(page.locator("coppice-options").first().locator("[data-position]")).toHaveCount(5);
  await expect(page.locator("coppice-options").last().locator("[data-position]")).toHaveCount(2);
});

test("in the laboratory, a move is marked by choosing it", async ({ page, site }) => {
  await page.goto(`${site.url}lab.html#rules=counts n; move to n - k for k in 1..2; start 5`);
  await page.getByLabel("Mode").selectOption({ label: "Still picture" });
  await page.getByLabel("Marked move").selectOption({ index: 1 });
  await expect(part(page, "preview")).toHaveAttribute("mark", "1to3");
  await expect(part(page, "preview").locator(".author-marks path").first()).toBeAttached();
});

test("a board starts with five buttons, and a short snippet", async ({ page, post }) => {
  await post('<coppice-hackenbush position="lr + l" mode="pair"></coppice-hackenbush>');
  await expect(part(page, "controls").getByRole("button")).toHaveText(["Undo", "Restart", "Hint", "Why", "Share"]);
  await move(page, 0).click();
  await expect(button(page, "Review")).toBeVisible();
  await button(page, "Share").click();
  expect((await shared(page, "Snippet")).length).toBeLessThan(500);
});

test("a game with a pass has a button for it", async ({ page, post }) => {
  await post('<coppice-game rules="counts x, y; lower x, y; pass once" position="2,2,1" mode="pair"></coppice-game>');
  await page.getByRole("button", { name: /^Pass/ }).click();
  await expect(page.locator("coppice-game")).toHaveJSProperty("position", "2,2,0");
});

test("on a laptop the laboratory opens with its rules, its board and its map in sight", async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(`${site.url}lab.html`);
  for (const selector of ["textarea[aria-label=Rules]", "coppice-game .picture", ".plot"])
    await expect(page.locator(selector)).toBeInViewport({ ratio: 0.8 });
});

test("a teacher's own question reaches the pupil, and is not marked", async ({ page, site }) => {
  await page.goto(`${site.url}sheet.html#position=winner:+nim+2,2`);
  await page.getByLabel("Question 1").selectOption("My own question, on paper");
  await page.getByLabel("Your own words for problem 1").fill("Why does <b>copying</b> work?");
  await button(page, "The pupils’ link").click();
  await page.goto(await shared(page, "Link", /copying/));
  await expect(page.getByText("Why does <b>copying</b> work?")).toBeVisible();
  await expect(part(page, "summary")).toContainText("not marked here");
});

for (const [name, tag] of [
  ["a board", '<coppice-game game="wythoff" position="12,9"></coppice-game>'],
  ["a table", '<coppice-table family="wythoff" up-to="20" where="losing and x < y" mode="figure"></coppice-table>'],
]) {
  test(`on a phone, the text below ${name} stays steady while it loads`, async ({ page, post, site }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.addInitScript(() => {
      window.shift = 0;
      const add = (list) => list.getEntries().forEach((entry) => (window.shift += entry.value));
      new PerformanceObserver(add).observe({ type: "layout-shift" });
    });
    const head = `<script type="module" blocking="render" src="${site.url}coppice.js"></script>`;
    await post(`<h1>The queen</h1>${tag}<p>${"She may move left or down. ".repeat(40)}</p>`, { head, script: false });
    await expect(page.locator(".picture, .book")).toBeVisible();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    expect(await page.evaluate(() => window.shift)).toBeLessThanOrEqual(0.1);
  });
}
