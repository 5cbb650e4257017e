// What an author needs who has only the site: its downloads, its manual, and a link to every tool.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, dist, expect, move, part, position, test } from "./fixtures.js";
import { BOARD, test as withProject } from "./package.js";
import { NASTY, quoted, saved, shared } from "./share.js";
import { open, panel, text } from "./studio.js";

withProject("the zip and the page's two lines make a post", { tag: "@release" }, async ({ page, site, project }) => {
  await page.goto(site.url);
  await page.getByRole("link", { name: "Coppice on your own site" }).click();
  const [zip] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "coppice.zip" }).click(),
  ]);
  project.run("unzip", "-q", await zip.path());
  project.write("index.html", await page.locator("pre").textContent());
  await project.play(".");
});

test("a snippet that points at the author's own computer says so", async ({ page, post }) => {
  await post(BOARD.replace(">", ' panel="share">'));
  await expect(part(page, "panel")).toContainText("127.0.0.1, which is your own computer");
  await post(BOARD.replace(">", ' panel="share" site="https://example.org/coppice">'));
  await shared(page, "Snippet", /example\.org\/coppice\/coppice\.js/);
  await expect(part(page, "panel")).not.toContainText("your own computer");
});

test("one saved file plays from a disk, with no network", { tag: "@release" }, async ({ page, post, context }) => {
  await post(BOARD.replace(">", ` panel="share" caption=${quoted(NASTY)}>`));
  const file = test.info().outputPath("saved.html");
  writeFileSync(file, await saved(page, "Download HTML"));
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await move(page, 1).click();
  await expect.poll(() => position(page.locator("coppice-hackenbush"))).toBe("r + l");
  await expect(part(page, "caption")).toHaveText(NASTY);
  await button(page, "Share").click();
  expect(String(await saved(page, "Download SVG"))).toContain("<svg");
});

const TOOLS = {
  surreal: ['position="1/2 + 1/4"', (page) => expect(part(page, "value")).toHaveAttribute("data-value", "3/4")],
  "number-tree": [
    'position="5/8"',
    (page) => expect.poll(() => position(page.locator("coppice-number-tree"))).toBe("5/8"),
  ],
  closure: ['position="add 4, 7"', (page) => expect(page.locator("coppice-closure")).toContainText("17")],
  table: ['family="kayles" up-to="5" view="list"', (page) => expect(page.locator("tbody tr")).toHaveCount(6)],
};

for (const [name, [attributes, expectShown]] of Object.entries(TOOLS)) {
  test(`coppice-${name} is shared as a link and a snippet`, async ({ page, post }) => {
    await post(`<coppice-${name} ${attributes}></coppice-${name}>`);
    await button(page.locator(".footer"), "Share").click();
    const [link, snippet] = [await shared(page, "Link"), await shared(page, "Snippet")];
    await page.goto(link);
    await expectShown(page);
    await post(snippet, { script: false });
    await expectShown(page);
  });
}

for (const [name, field, typed] of [
  ["closure", "Starting numbers", "add 6, 10, 15"],
  ["conjecture", "Claim", "minturns <= n"],
]) {
  test(`${name}.html keeps its state in the address`, async ({ page, site, context }) => {
    await page.goto(`${site.url}${name}.html`);
    await page.getByRole("textbox", { name: field }).fill(typed);
    await page.keyboard.press("Enter");
    await expect.poll(() => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("position")).toBe(typed);
    const other = await context.newPage();
    await other.goto(page.url());
    await expect.poll(() => position(other.locator(`coppice-${name}`))).toBe(typed);
  });
}

test("the studio labels a drawing, and composes an equation and a diagram of it", async ({ page, site, post }) => {
  const studio = await open(page, site);
  await text(studio).fill("lr + r");
  await panel(studio, "Embed");
  await studio.getByRole("combobox", { name: "Mode" }).selectOption("figure");
  await studio.getByText("Labels", { exact: true }).click();
  await button(studio, "Label edge 2").click();
  await studio.getByLabel("The label of edge 2").fill("tip");
  await shared(studio, "Snippet", /labels="edge 2: tip"/);
  await studio.getByLabel("The label of edge 2").fill("$t$");
  await studio.getByRole("combobox", { name: "Dollar signs" }).selectOption("math");
  await shared(studio, "Snippet", / math=/);
  await studio.getByRole("combobox", { name: "Shown as" }).selectOption("inline");
  expect(await shared(studio, "Snippet", /^<coppice-hackenbush .*inline/)).not.toMatch(/labels=|\n/);
  await studio.getByRole("combobox", { name: "Shown as" }).selectOption("options");
  await shared(studio, "Snippet", /<coppice-options/);
  await studio.getByRole("combobox", { name: "Shown as" }).selectOption("sum");
  await post(await shared(studio, "Snippet", /<coppice-equation/), { script: false });
  await expect(page.locator("svg text").last()).toHaveText("−1/2");
});

test("every page links to the manual, and every link within the site leads somewhere", () => {
  const files = readdirSync(dist);
  const read = (name) => readFileSync(`${dist}/${name}`, "utf8");
  for (const name of files.filter((name) => name.endsWith(".html") && name !== "embed.html")) {
    expect(read(name), name).toContain('<a href="manual.html">Manual</a>');
    for (const [link, file, anchor] of read(name).matchAll(/<a href="(?:\.\/)?([^":#]*)(?:#([^"]*))?"/g)) {
      const target = file || (link.includes("./") ? "index.html" : name);
      expect(files, `${name}: ${link}`).toContain(target);
      if (anchor && !anchor.includes("="))
        expect(read(target).includes(`id="${anchor}"`), `${name}: ${link}`).toBe(true);
    }
  }
});

test("the manual has a live example beside each attribute", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole("link", { name: "Manual", exact: true }).first().click();
  await page.getByRole("link", { name: "Attributes" }).first().click();
  const example = page.locator("coppice-hackenbush[names]");
  await example.scrollIntoViewIfNeeded();
  await move(example, 0).click();
  await expect(part(example, "status")).toContainText("Bo’s turn");
});
