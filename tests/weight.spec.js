// What a page fetches. The limits hold for the release build.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dist, expect, part, test } from "./fixtures.js";

const weightOf = (site) =>
  [...new Set(site.fetched)].reduce((sum, path) => sum + gzipSync(readFileSync(`${dist}/${path}`)).length, 0);

test("a page weighs at most 5 KB with no widget, and 350 KB with a solved one", async ({ page, post, site }) => {
  await post("<p>No widget.</p>");
  expect(site.fetched).toEqual(["coppice.js"]);
  expect(weightOf(site)).toBeLessThanOrEqual(5_000);
  await post('<coppice-hackenbush position="eel + eerr + er + e" mode="explore"></coppice-hackenbush>');
  await expect(part(page, "value")).toContainText("atomic weight");
  const modules = site.fetched.filter((path) => path.endsWith(".wasm"));
  expect(modules).toEqual(["hackenbush_bg.wasm", "light_engine_bg.wasm"]);
  for (const name of modules) expect(readFileSync(`${dist}/${name}`, "latin1")).not.toMatch(/domineering|clobber/);
  expect(weightOf(site)).toBeLessThanOrEqual(350_000);
});

test("a post with three games weighs at most 700 KB, with one bundle and one engine", async ({ page, post, site }) => {
  const names = ["hackenbush", "chocolate", "subdivvy"];
  await page.setViewportSize({ width: 800, height: 1700 });
  await post(names.map((name) => `<coppice-${name} mode="explore"></coppice-${name}>`).join(""));
  await expect(page.locator("[part~=value][data-value]")).toHaveCount(3);
  expect(site.fetched.filter((path) => path.endsWith(".wasm"))).toEqual(["three_games_bg.wasm", "basic_bg.wasm"]);
  expect(weightOf(site)).toBeLessThanOrEqual(700_000);
});

test("a still figure fetches no engine, and nor does a game far down the page", async ({ page, post, site }) => {
  await post('<coppice-chocolate mode="figure"></coppice-chocolate><coppice-subdivvy style="margin-top: 3000px">');
  await expect(page.locator(".picture")).toBeVisible();
  expect(site.fetched.filter((path) => /wasm|worker/.test(path))).toEqual(["three_games_bg.wasm"]);
});
