// Figures for prose, each in a post on another origin.

import { button, expect, expectAccessible, move, part, test } from "./fixtures.js";
import { NASTY, quoted, saved, shared } from "./share.js";

const texts = (scope) => scope.locator("svg text");
const height = async (locator) => (await locator.boundingBox()).height;

test("an inline figure sits in its line, at about the height of the text", async ({ page, post }) => {
  await post(`<p style="font: 20px/1.5 serif">One edge, <coppice-hackenbush position="l" inline></coppice-hackenbush>, a bar
    <coppice-chocolate position="1,0,1" inline></coppice-chocolate> and <coppice-hackenbush position="lrlrl" inline></coppice-hackenbush>.</p>`);
  await expect(page.getByRole("img")).toHaveCount(3);
  for (const picture of await page.getByRole("img").all()) {
    expect(await height(picture)).toBeGreaterThan(18);
    expect(await height(picture)).toBeLessThan(50);
  }
  expect(await height(page.locator("main > p"))).toBeLessThan(60);
  await expectAccessible(page);
});

test("figures under one --coppice-unit share a scale", async ({ page, post }) => {
  await post(`<div style="--coppice-unit: 40px">
    <coppice-hackenbush position="l" mode="figure"></coppice-hackenbush>
    <coppice-hackenbush position="llll" mode="figure"></coppice-hackenbush>
    <coppice-equation position="[l] + [ll] = 3"></coppice-equation></div>`);
  await expect(page.getByRole("img")).toHaveCount(3);
  const scales = await page.locator(".illustration").evaluateAll((all) => all.map((svg) => svg.getScreenCTM().a));
  for (const scale of scales) expect(scale).toBeCloseTo(scales[0], 2);
});

test("the solver fills in an equation", async ({ page, post }) => {
  await post(`<coppice-equation id="sum" position="[rl] + [rl] + [l] = ?"></coppice-equation>
    <coppice-equation id="form" position="[lrl] = options = values = ?"></coppice-equation>
    <coppice-equation id="heaps" game="nim" position="[3] + [5] = values = ?"></coppice-equation>`);
  await expect(texts(page.locator("#sum"))).toHaveText(["+", "+", "=", "0"]);
  await expect(texts(page.locator("#form"))).toHaveText(["=", ",", "=", "0", ",", "1/2", "1", "=", "3/4"]);
  await expect(texts(page.locator("#heaps")).last()).toHaveText("∗6");
  await expectAccessible(page);
});

test("a mistake in an equation is shown at its place", async ({ page, post }) => {
  await post('<coppice-equation position="[l] + [lx] = ?"></coppice-equation>');
  await expect(part(page, "error")).toContainText("At character 9");
});

test("a diagram of options is marked, and unfolds under the pointer and the keyboard", async ({ page, post }) => {
  await post('<coppice-options game="chocolate" position="1,1,2"></coppice-options>');
  const marks = () =>
    page
      .locator("[data-position]")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.position} ${dataset.mark}`).sort());
  await expect.poll(marks).toEqual(["0,1,2 N", "1,0,2 N", "1,1,0 N", "1,1,1 N", "1,1,2 P"]);
  await page.locator('[data-position="1,1,0"]').click();
  await expect.poll(marks).toEqual(expect.arrayContaining(["0,0,0 P", "1,0,0 N"]));
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-position]")).toHaveCount(5);
  await page.locator("coppice-options").evaluate((element) => element.setAttribute("notes", "values"));
  await expect.poll(marks).toContain("1,1,0 ∗2");
  await expectAccessible(page);
});

test("labels, mathematics and values reach the link and every picture", async ({ page, post }) => {
  await post(`<coppice-hackenbush position="lrl" mode="figure" notes="values" look="plain" math
    labels="edge 1: $e_1$; vertex 3: Erdős" caption="Worth $\\frac{3}{4}$"></coppice-hackenbush>`);
  const expectFigure = async () => {
    await expect
      .poll(() => texts(page).allTextContents())
      .toEqual(expect.arrayContaining(["e₁", "Erdős", "0", "1", "1/2"]));
    await expect(part(page, "caption").locator("mfrac")).toHaveText("34");
  };
  await expectFigure();
  await button(page, "Share").click();
  const tikz = String(await saved(page, "Download TikZ"));
  for (const text of ["{$e_1$}", "{Erdős}", "$\\frac{3}{4}$", "{1/2}"]) expect(tikz).toContain(text);
  expect(tikz).not.toMatch(/\\fill\[coppice(left|right|soil)/);
  expect(String(await saved(page, "Download SVG"))).toMatch(/>e₁<.*>1\/2</s);
  await page.goto(await shared(page, "Link"));
  await expectFigure();
});

test("labels and names stay text, and dollar signs are plain unless the author says so", async ({ page, post }) => {
  const label = NASTY.slice(0, 60);
  await post(`<coppice-hackenbush position="lr + rl" mode="pair" names="<b>Ada</b>, Bo" labels=${quoted(`edge 2: ${label}`)}
    caption="$5 or $10" controls="undo restart"></coppice-hackenbush>`);
  await expect(part(page, "status")).toContainText("<b>Ada</b>’s turn");
  await expect(texts(page)).toHaveText([label]);
  await expect(part(page, "caption")).toHaveText("$5 or $10");
  await expect(part(page, "controls").getByRole("button")).toHaveText(["Undo", "Restart"]);
  await move(page, 0).click();
  await expect(part(page, "status")).toContainText("Bo’s turn");
  await expect(texts(page)).toHaveCount(0);
});

test("a bar has the author's letters, or no legend", async ({ page, post }) => {
  await post(`<coppice-chocolate id="own" position="2,2,1" legend="a b c"></coppice-chocolate>
    <coppice-chocolate id="none" position="2,2,1" legend="none" mode="figure"></coppice-chocolate>`);
  await expect(part(page.locator("#own"), "counts")).toContainText(/a.*2.*b.*2.*c.*1/);
  await expect(page.locator("#none").getByRole("img")).toBeVisible();
  await expect(part(page.locator("#none"), "counts")).toBeHidden();
});

const STILLS = {
  "a number line": ['<coppice-closure mode="figure" position="add 3, 5"></coppice-closure>', "7"],
  "rows of dots": ['<coppice-closure mode="figure" view="euclid" position="subtract 6, 15"></coppice-closure>', "15"],
  "part of the number tree": [
    '<coppice-number-tree mode="figure" position="1/2" depth="2"></coppice-number-tree>',
    "3/4",
  ],
  "a table of turns": [
    '<coppice-make-it-more mode="figure" view="table" position="" moves="4 7 3" names="Ada, Bo"></coppice-make-it-more>',
    "Ada",
  ],
  "an equation": ['<coppice-equation position="[rl] + [l] = ?"></coppice-equation>', "1/2"],
  "a diagram": ['<coppice-options game="nim" position="1,1"></coppice-options>', "P"],
};

for (const [name, [markup, text]] of Object.entries(STILLS)) {
  test(`${name} is shared as a picture, a link and a snippet`, async ({ page, post }) => {
    const expectStill = () => expect(texts(page).filter({ hasText: text }).first()).toBeVisible();
    await post(markup);
    await expectStill();
    await button(page, "Share").click();
    expect(String(await saved(page, "Download SVG"))).toContain(`>${text}`);
    expect(String(await saved(page, "Download TikZ"))).toContain(`{${text}`);
    const [link, snippet] = [await shared(page, "Link"), await shared(page, "Snippet")];
    await page.goto(link);
    await expectStill();
    await post(snippet, { script: false });
    await expectStill();
    await expectAccessible(page);
  });
}
