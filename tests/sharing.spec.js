import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { figure } from "../dist/api.js";
import { button, expect, expectAccessible, move, part, position, test } from "./fixtures.js";
import { NASTY, saved, shared } from "./share.js";

const CYCLE = `l:{${NASTY}}rlr:{${NASTY}}`;

async function openShare(page, post) {
  await post('<coppice-hackenbush mode="pair" palette="classic"></coppice-hackenbush>');
  const widget = page.locator("coppice-hackenbush");
  await widget.evaluate(
    (element, [text, caption]) => {
      element.position = text;
      element.setAttribute("caption", caption);
    },
    [`${CYCLE} + ll`, NASTY],
  );
  await button(widget, "Share").click();
  await move(widget, 5).click();
  return async (name) => {
    await expect(page.getByRole("textbox", { name })).toHaveValue(/first.{1,2}right/);
    return page.getByRole("textbox", { name }).inputValue();
  };
}

async function expectSharedGame(scope) {
  await expect(part(scope, "status")).toContainText("Red’s turn");
  await expect(part(scope, "caption")).toHaveText(NASTY);
  expect(await position(scope.locator("coppice-hackenbush"))).toBe(`${CYCLE} + l`);
}

test("a link, a snippet and an iframe each open the position, with its text as text", async ({ page, post, site }) => {
  const field = await openShare(page, post);
  const [link, snippet, iframe] = [await field("Link"), await field("Snippet"), await field("Iframe")];
  await expectAccessible(page);
  await button(page, "With a picture").click();
  const pictured = await shared(page, "Snippet", /<img/);
  expect(snippet.split("\n")).toEqual([
    `<script type="module" src="${site.url}coppice.js"></script>`,
    expect.not.stringMatching(/--|\{\{|\{%|\|/),
  ]);
  await page.goto(link);
  await expectSharedGame(page);
  await post(pictured, { script: false });
  await expectSharedGame(page);
  await expect(page.locator("img")).toBeHidden();
  await post(iframe, { script: false });
  await expectSharedGame(page.frameLocator("iframe"));

  await post(pictured.split("\n")[1], { script: false });
  await expect(page.getByRole("link")).toHaveAttribute("href", link);
  expect(
    await page.getByRole("img", { name: "3 blue, 2 red" }).evaluate((image) => image.naturalWidth),
  ).toBeGreaterThan(100);
});

test("the copy button copies", async ({ page, post, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const snippet = await (await openShare(page, post))("Snippet");
  await button(page, "Copy Snippet").click();
  await expect(part(page, "panel")).toContainText("Snippet copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(snippet);
});

test("downloads show what the board shows", async ({ page, post }) => {
  await openShare(page, post);
  const download = (format) => saved(page, `Download ${format}`);
  const drawn = await page.locator(".here path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  const svg = await page.evaluate(
    (text) => {
      const file = new DOMParser().parseFromString(text, "image/svg+xml");
      const all = (selector) => [...file.querySelectorAll(selector)];
      return {
        paths: all("path").map((path) => path.getAttribute("d")),
        text: all("text")
          .map((text) => text.textContent)
          .join(""),
      };
    },
    String(await download("SVG")),
  );
  expect(svg.paths.slice(2)).toEqual(drawn);
  expect(svg.text.replaceAll(" ", "")).toBe(NASTY.replaceAll(" ", ""));
  expect(String((await download("PNG")).subarray(1, 4))).toBe("PNG");
  expect(String(await download("TikZ"))).toContain("\\textbackslash{}input");
});

test("TikZ compiles, whatever the caption says", { tag: "@release" }, async () => {
  const figures = [
    ["hackenbush", `${CYCLE} + e`],
    ["hackenbush", ""],
    ["chocolate", "4,6,2"],
    ["chocolate", "900,0,1"],
    ["subdivvy", "68"],
    ["make-it-more", "4 7 3"],
    ["sum", "hackenbush lr + chocolate 1,0,1"],
    ["hackenbush", "[le]^150"],
  ];
  const pictures = await Promise.all(figures.map(([game, text]) => figure(game, text, "tikz", { caption: NASTY })));
  const labels =
    "edge 1: $G_1^{L} \\le \\frac12 ω$; vertex 1: Erdős, Łoś, Gödel, Dvořák, Þór; edge 2: $\\text{5% & e\u0301}$";
  pictures.push(await figure("hackenbush", "lr", "tikz", { labels, math: true, notes: "values", look: "plain" }));
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(
    `${cwd}/figures.tex`,
    `\\documentclass{article}\\usepackage{tikz}\\begin{document}\n${pictures.join("\\newpage\n")}\\end{document}`,
  );
  const log = execFileSync("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", "figures.tex"], {
    cwd,
    stdio: "pipe",
  });
  expect(String(log)).toContain(`(${pictures.length} pages`);
});

test("figure() refuses what it cannot draw", async () => {
  await expect(figure("hackenbush", "l", "gif")).rejects.toMatchObject({ kind: "input" });
  await expect(figure("hackenbush", "l(", "svg")).rejects.toMatchObject({ kind: "input", offset: 1 });
  await expect(figure("hackenbush", "l^9999", "svg")).rejects.toMatchObject({ kind: "limit" });
});

// Links as each version wrote them. Entries are added here, and never changed.
const VERSION_1 =
  "v=1&game=hackenbush&position=%3AGlrr%3AG+%2B+l%28r%3Be%29&mode=pair&first=right&caption=An+arch&check=1hdiez4";

test("a link of version 1 opens, even with a sentence's punctuation on it", async ({ page, site }) => {
  await page.goto(`${site.url}play.html#${VERSION_1}).`);
  await expect(part(page, "status")).toContainText("Violet’s turn");
  await expect(part(page, "caption")).toHaveText("An arch");
  expect(await position(page.locator("coppice-hackenbush"))).toBe(":Glrr:G + l(r;e)");
});

test("a damaged link says so, and what is left can be opened", async ({ page, site }) => {
  for (const [fragment, message] of [
    [VERSION_1.replace("v=1", "v=99"), "later release"],
    ["%E0%A4%A", "damaged"],
    [VERSION_1.replace("lrr", "lrl"), "damaged"],
    [VERSION_1.slice(0, 40), "damaged"],
  ]) {
    await page.goto(`${site.url}play.html#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("coppice-hackenbush")).toHaveCount(0);
  }
  await button(page, "Open what is left of it").click();
  expect(await position(page.locator("coppice-hackenbush"))).toBe(":Glrr:G");
});
