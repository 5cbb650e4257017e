import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { files } from "../scripts/server.mjs";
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
    /** Serves a sub-folder, cuts an edge in its page, and waits for the computer's reply. */
    const play = async (built) => {
      const server = await serve(files(join(folder, built)), "localhost");
      await page.addInitScript(() =>
        addEventListener("coppice-move", ({ detail }) => (window.played ??= []).push(detail)),
      );
      await page.goto(server.origin);
      await move(page, 1).click();
      await expect
        .poll(() => page.evaluate(() => window.played))
        .toMatchObject([{ position: "r + rl + l" }, { position: "r + l" }]);
      expect(page.workers()).toHaveLength(1);
      server.close();
    };
    await use({ run, write, install, play });
    rmSync(folder, { recursive: true });
  },
});

export const BOARD = '<coppice-hackenbush position="rl + rl + l"></coppice-hackenbush>';

export async function expectWorkingPackage(project, loader) {
  project.write(
    "solve.js",
    'import { solve } from "coppice/api.js"; console.log((await solve("hackenbush", "rl")).value)',
  );
  expect(project.run("node", "solve.js")).toBe("-1/2");
  project.write("index.html", `<script type="module" src="node_modules/coppice/${loader}"></script>${BOARD}`);
  await project.play(".");
}
