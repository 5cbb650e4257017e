// What a page fetches. The limits hold for the release build.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, dist, expect, part, test } from "./fixtures.js";

const weightOf = (site) =>
  [...new Set(site.fetched)].reduce((sum, path) => sum + gzipSync(readFileSync(`${dist}/${path}`)).length, 0);
const modulesOf = (site) => site.fetched.filter((path) => path.endsWith(".wasm"));

test("a page with no widget weighs at most 5 KB @release", async ({ post, site }) => {
  await post("<p>No widget.</p>");
  expect(site.fetched).toEqual(["coppice.js"]);
  expect(weightOf(site)).toBeLessThanOrEqual(5_000);
});

for (const [size, budget, elements] of [
  ["light", 825, ["hackenbush", "chocolate"]],
  ["games", 2090, ["hackenbush", "subdivvy"]],
  ["tools", 3160, ["hackenbush", "surreal"]],
]) {
  test(`a solved page of the size ${size} has one pair of modules, and weighs at most ${budget} KB @release`, async ({
    page,
    post,
    site,
  }) => {
    await page.setViewportSize({ width: 800, height: 1700 });
    await post(elements.map((name) => `<coppice-${name} mode="explore"></coppice-${name}>`).join(""));
    for (const name of elements) await expect(page.locator(`coppice-${name} [data-value]`).first()).toBeVisible();
    expect(modulesOf(site)).toEqual([`${size}_bg.wasm`, `${size}_engine_bg.wasm`]);
    expect(weightOf(site)).toBeLessThanOrEqual(1000 * budget);
  });
}

test("the light pair holds no other game @release", () => {
  for (const name of ["light_bg.wasm", "light_engine_bg.wasm"]) {
    expect(
      readFileSync(`${dist}/${name}`, "latin1").match(
        /domineering|clobber|Grundy.{1,3}s game|with the marked|multiplies two numbers/,
      )?.[0],
      name,
    ).toBeUndefined();
  }
});

test("a still figure fetches no engine, and nor does a game far down the page", async ({ page, post, site }) => {
  await post('<coppice-chocolate mode="figure"></coppice-chocolate><coppice-hackenbush style="margin-top: 3000px">');
  await expect(page.locator(".picture")).toBeVisible();
  expect(site.fetched.filter((path) => /wasm|worker/.test(path))).toEqual(["light_bg.wasm"]);
});

test("what the light pair leaves out moves the page to the next, with no error", async ({ page, post, site }) => {
  await post('<coppice-hackenbush position="ll + r" mode="explore" misere></coppice-hackenbush>');
  const game = page.locator("coppice-hackenbush");
  await expect(part(game, "value")).toContainText("wins");
  expect(modulesOf(site)).toEqual(["light_bg.wasm", "light_engine_bg.wasm", "games_engine_bg.wasm"]);
  await game.evaluate((element) => {
    element.removeAttribute("misere");
    element.position = "l^w";
  });
  await expect(part(game, "value")).toHaveAttribute("data-value", "w");
  await expect(button(game, "Why")).toBeVisible();
  await expect(part(game, "error")).toHaveCount(0);
  expect(modulesOf(site).slice(3)).toEqual(["games_bg.wasm"]);
});
