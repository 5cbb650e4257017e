// A short run in the two other engines: a move in each game, and an edge drawn in the studio.

import { firefox, webkit } from "./browsers.js";
import { expect, test } from "./fixtures.js";

const PAGES = ["index", "chocolate", "subdivvy", "make-it-more", "nim", "sum", "surreal"];
const SLOWLY = { timeout: 40_000 };

const inside = (element, selector) => `document.querySelector("${element}").shadowRoot?.querySelector("${selector}")`;
const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 50 });
const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

/** Waits for a node, scrolls to it, and gives the middle of it on the screen. */
async function middleOf(browser, node) {
  await expect.poll(() => browser.evaluate(`Boolean(${node})`), SLOWLY).toBe(true);
  await browser.evaluate(`${node}.scrollIntoView({ block: "center", behavior: "instant" })`);
  const { x, y, width, height } = await browser.evaluate(`${node}.getBoundingClientRect().toJSON()`);
  return { x: x + width / 2, y: y + height / 2 };
}

for (const [name, launch] of [
  ["Firefox", firefox],
  ["WebKit", webkit],
]) {
  test(`${name} plays each game, and draws in the studio @release`, async ({ site }) => {
    test.setTimeout(300_000);
    const browser = await launch();
    try {
      for (const page of PAGES) {
        await browser.visit(`${site.url}${page}.html`);
        const target = await middleOf(browser, inside("#game", "[data-move]"));
        const inks = `[...document.querySelector("#game").shadowRoot.querySelectorAll(".stroke")].map((path) => getComputedStyle(path).stroke)`;
        expect(await browser.evaluate(inks), page).not.toContain("none");
        await browser.perform([moveTo(target), down, up]);
        await expect
          .poll(() => browser.evaluate(`${inside("#game", ".status")}.textContent`), SLOWLY)
          .toMatch(/Violet (?!is)|wins/);
        expect(await browser.evaluate(`${inside("#game", ".remark")}.textContent`), page).toMatch(/^(Green|Violet) /);
      }
      await browser.visit(`${site.url}studio.html`);
      const position = () => browser.evaluate('document.querySelector("coppice-studio").position');
      const ground = await middleOf(browser, inside("coppice-studio", ".stroke.ground"));
      const [before, foot] = [await position(), { x: ground.x + 230, y: ground.y }];
      await browser.perform([
        moveTo(foot),
        down,
        moveTo({ ...foot, y: foot.y - 30 }),
        moveTo({ ...foot, y: foot.y - 70 }),
        up,
      ]);
      await expect
        .poll(async () => (await position()).match(/[lre]/g)?.length, SLOWLY)
        .toBe((before.match(/[lre]/g)?.length ?? 0) + 1);
    } finally {
      browser.close();
    }
  });
}
