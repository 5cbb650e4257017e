// The guide's recipes, taken from its own text.

import { compile } from "@mdx-js/mdx";
import { spawn } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { button, expect, part } from "./fixtures.js";
import { BOARD, expectPlayable, expectWorkingPackage, recipe, root, test } from "./package.js";
import { shared } from "./share.js";
import { open } from "./studio.js";

/** The share panel's snippet, with a caption that would trip a blog engine. */
async function snippet(page, post) {
  await post(BOARD.replace(">", ' caption="{{ a | b }} -- {% c %} *d*">'));
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Snippet" })).toHaveValue(/script/);
  return page.getByRole("textbox", { name: "Snippet" }).inputValue();
}

/** A recipe, with a calculator after its board. */
const withCalculator = (text) => text.replace(BOARD, `${BOARD}<coppice-surreal position="1"></coppice-surreal>`);

/** Types letters and arrows that the programs take for their own shortcuts. */
async function expectTypable(page) {
  const [address, field] = [page.url(), page.getByRole("textbox", { name: "Formula" })];
  await page.locator("coppice-surreal").scrollIntoViewIfNeeded();
  await field.click();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("sqrt(9) / ");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("4");
  await page.keyboard.press("Enter");
  await expect(field).toHaveValue("sqrt(9) / 4");
  await expect(part(page.locator("coppice-surreal"), "value")).toHaveAttribute("data-value", "3/4");
  expect(page.url()).toBe(address);
}

test("Hugo, with a snippet in a sentence", async ({ project, page, post, site }) => {
  const studio = await open(page, site, { blank: false });
  await studio.getByRole("combobox", { name: "Mode" }).selectOption("figure");
  await studio.getByRole("combobox", { name: "Shown as" }).selectOption("inline");
  const inline = await shared(studio, "Snippet", /inline/);
  project.write("config.toml", recipe("Hugo", site)[0]);
  project.write("layouts/index.html", "<!doctype html><body>{{ .Content }}");
  project.write(
    "content/_index.md",
    `---\ntitle: Post\n---\nOne edge,\n${inline}\nis a move.\n\n${await snippet(page, post)}`,
  );
  project.run("hugo");
  await project.play("public");
  await expect(page.locator("body > p")).toContainText([/One edge,.*is a move/s]);
});

test("Hugo, with a shortcode", async ({ project, site }) => {
  const [, shortcode, use] = recipe("Hugo", site);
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

for (const isEmbedded of [false, true]) {
  test(`Quarto, with embed-resources: ${isEmbedded}`, async ({ project, page, site }) => {
    project.write(
      "_quarto.yml",
      `project:\n  type: website\nwebsite:\n  navbar:\n    search: true\nembed-resources: ${isEmbedded}\n`,
    );
    project.write("index.qmd", `---\ntitle: Post\n---\nText.\n\n${withCalculator(recipe("Quarto", site)[0])}`);
    project.run("quarto", "render");
    await project.play("_site");
    await expectTypable(page);
  });
}

test("mdBook", async ({ project, page, site }) => {
  project.write("book.toml", '[book]\ntitle = "Book"');
  project.write("src/SUMMARY.md", "- [One](one.md)\n- [Two](two.md)");
  project.write("src/one.md", `# One\n\n${withCalculator(recipe("Embedding", site)[0])}\nMore.`);
  project.run("mdbook", "build");
  await project.play("book");
  await expectTypable(page);
});

test("Sphinx with MyST", async ({ project, page, site }) => {
  project.write("source/conf.py", recipe("Sphinx with MyST", site)[0]);
  project.write("source/index.md", `# Post\n\n${withCalculator(recipe("Embedding", site)[0])}\nMore.`);
  project.run("sphinx-build", "source", "built");
  await project.play("built");
  await expectTypable(page);
});

test("MDX with React", async ({ project, page, site }) => {
  symlinkSync(`${root}/tests/node_modules`, `${project.folder}/node_modules`);
  project.write("post.js", String(await compile(`# Post\n\n${withCalculator(recipe("MDX with React", site)[0])}`)));
  project.write(
    "main.js",
    `import { createElement } from "react";
    import { createRoot } from "react-dom/client";
    import Post from "./post.js";
    createRoot(document.querySelector("main")).render(createElement(Post));`,
  );
  project.write("index.html", '<script type="module" src="main.js"></script><main></main>');
  project.run("node_modules/.bin/vite", "build");
  await project.play("dist");
  await expectTypable(page);
});

test("reveal.js", async ({ project, page, site }) => {
  cpSync(`${root}/tests/node_modules/reveal.js/dist`, `${project.folder}/reveal`, { recursive: true });
  project.write(
    "index.html",
    `<!doctype html><link rel="stylesheet" href="reveal/reveal.css">
    <div class="reveal"><div class="slides">${withCalculator(recipe("reveal.js", site)[0])}<section>The next slide</section></div></div>
    <script src="reveal/reveal.js"></script><script>Reveal.initialize({ hash: true, height: 1100 });</script>`,
  );
  await project.play(".");
  await expectTypable(page);
});

test("Jupyter", async ({ project, page, site }) => {
  // The notebook's own scripts throw errors as it starts.
  page.removeAllListeners("pageerror");
  const cell = {
    cell_type: "code",
    id: "a",
    metadata: {},
    outputs: [],
    execution_count: null,
    source: withCalculator(recipe("Jupyter", site)[0]),
  };
  const kernelspec = { name: "python3", display_name: "Python 3" };
  project.write(
    "post.ipynb",
    JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: { kernelspec }, cells: [cell] }),
  );
  const options = ["--no-browser", "--ip=127.0.0.1", ...(process.getuid?.() === 0 ? ["--allow-root"] : [])];
  const server = spawn("jupyter", ["notebook", ...options, "post.ipynb"], { cwd: project.folder });
  try {
    let log = "";
    server.stderr.on("data", (text) => (log += text));
    const address = () => log.match(/(http:\/\/127\.0\.0\.1:\d+)\/\w*(\?token=\w+)/);
    await expect.poll(address, { timeout: 60_000 }).not.toBeNull();
    await page.goto(`${address()[1]}/notebooks/post.ipynb${address()[2]}`);
    await expect(page.locator(".jp-Notebook-ExecutionIndicator")).toHaveAttribute("data-status", "idle", {
      timeout: 60_000,
    });
    await page.locator(".cm-content").click();
    await button(page, "Run this cell and advance (Shift+Enter)").click();
    await expectPlayable(page);
    await expectTypable(page);
  } finally {
    server.kill();
  }
});

test("Astro", async ({ project, page, post, site }) => {
  test.slow();
  project.install("astro@5");
  cpSync(`${root}/dist`, `${project.folder}/public/coppice`, { recursive: true });
  project.write("src/Post.astro", `<html><head>${recipe("Astro", site)[0]}</head><body><slot /></body></html>`);
  const pasted = (await snippet(page, post)).split("\n")[1];
  project.write("src/pages/index.md", `---\nlayout: ../Post.astro\n---\nA post.\n\n${pasted}\n`);
  project.run("env", "ASTRO_TELEMETRY_DISABLED=1", "npx", "astro", "build");
  await project.play("dist");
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
