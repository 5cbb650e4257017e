import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { files } from "./files.js";
import { dist, expect, move, serve, test as base } from "./fixtures.js";

export const root = dirname(dist);

/** `project` is an empty folder outside the checkout. */
export const test = base.extend({
  project: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "coppice-"));
    const run = (command, ...args) => String(execFileSync(command, args, { cwd: folder, stdio: "pipe" })).trim();
    const write = (name, text) => {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    };
    const install = (source) => {
      write("package.json", '{ "type": "module" }');
      run("npm", "install", "--no-audit", "--no-fund", source ?? `./${run("npm", "pack", "--silent", dist)}`);
    };
    /** Serves a sub-folder, and cuts an edge in its page. */
    const servers = [];
    const play = async (built) => {
      servers.push(await serve(files(join(folder, built)), "localhost"));
      await page.goto(servers.at(-1).origin);
      await expectPlayable(page);
    };
    await use({ folder, run, write, install, play });
    for (const server of servers) server.close();
    rmSync(folder, { recursive: true });
  },
});

export const BOARD = '<coppice-hackenbush position="rl + rl + l"></coppice-hackenbush>';

/** Cuts an edge of `BOARD`, and waits for the computer's reply. */
export async function expectPlayable(page) {
  await page.evaluate(() => addEventListener("coppice-move", ({ detail }) => (window.played ??= []).push(detail)));
  await move(page, 1).click();
  await expect
    .poll(() => page.evaluate(() => window.played))
    .toMatchObject([{ position: "r + rl + l" }, { position: "r + l" }]);
  expect(page.workers()).toHaveLength(1);
}

export async function expectWorkingPackage(project, loader) {
  project.write(
    "solve.js",
    'import { solve } from "coppice/api.js"; console.log((await solve("hackenbush", "rl")).value)',
  );
  expect(project.run("node", "solve.js")).toBe("-1/2");
  project.write("index.html", `<script type="module" src="node_modules/coppice/${loader}"></script>${BOARD}`);
  await project.play(".");
}

/** The blocks of code under a heading of the embedding guide. */
export function recipe(heading, site) {
  const guide = readFileSync(`${root}/docs/embedding.md`, "utf8").replaceAll("https://example.org/coppice/", site.url);
  const section = guide.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
}
