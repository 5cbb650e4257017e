// The guide's recipes, taken from its own text.

import { readFileSync } from "node:fs";
import { button, expect } from "./fixtures.js";
import { BOARD, expectWorkingPackage, root, test } from "./package.js";

function recipe(heading, site) {
  const guide = readFileSync(`${root}/docs/embedding.md`, "utf8").replaceAll("https://example.org/coppice/", site.url);
  const section = guide.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
}

/** The share panel's snippet, with a caption that would trip a blog engine. */
async function snippet(page, post) {
  await post(BOARD.replace(">", ' caption="{{ a | b }} -- {% c %} *d*">'));
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Snippet" })).toHaveValue(/script/);
  return page.getByRole("textbox", { name: "Snippet" }).inputValue();
}

test("Hugo", async ({ project, site }) => {
  const [shortcode, use] = recipe("Hugo", site);
  project.write("config.toml", 'title = "Blog"');
  project.write("layouts/shortcodes/coppice.html", shortcode);
  project.write("layouts/index.html", "<!doctype html><body>{{ .Content }}");
  project.write("content/_index.md", `---\ntitle: Post\n---\nText.\n\n${use.replace(' mode="pair"', "")}`);
  project.run("hugo");
  await project.play("public");
});

test("Jekyll", async ({ project, page, post }) => {
  project.write("index.md", `---\n---\nText.\n\n${await snippet(page, post)}\n\nMore.`);
  project.run("jekyll", "build");
  await project.play("_site");
  await expect(page.locator(".caption")).toHaveText("{{ a | b }} -- {% c %} *d*");
});

test("pandoc", async ({ project, page, post, site }) => {
  project.write("post.md", `Text.\n\n${await snippet(page, post)}\n\nMore.`);
  project.run("sh", "-c", recipe("pandoc", site)[0]);
  await project.play(".");
  await expect(page.locator(".caption")).toHaveText("{{ a | b }} -- {% c %} *d*");
});

test("Vite", async ({ project, site }) => {
  const [main, config] = recipe("Vite", site);
  project.install();
  project.write("main.js", main);
  project.write("vite.config.js", config);
  project.write("index.html", `<script type="module" src="main.js"></script>${BOARD}`);
  project.run(`${root}/tests/node_modules/.bin/vite`, "build");
  await project.play("dist");
});

test("the package installed from a git URL", async ({ project }) => {
  test.setTimeout(30 * 60_000);
  project.install(`git+file://${root}`);
  await expectWorkingPackage(project, "dist/coppice.js");
});
