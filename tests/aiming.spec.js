// The move that is played is the move that was meant.

import { button, events, expect, move, part, playByHints, position, test } from "./fixtures.js";
import { PHONE, along, touch, touchMiddle } from "./touch.js";

const bar = '<coppice-chocolate position="4,6,2" mode="pair"></coppice-chocolate>';
const FRACTIONS = [0.05, 0.2, 0.25, 1 / 3, 0.4, 0.5, 0.6, 2 / 3, 0.75, 0.8, 0.95];

async function expectEveryPointToPlayTheHint(page, press, pressButton) {
  for (const fraction of FRACTIONS) {
    await pressButton(button(page, "Hint"));
    await expect(part(page, "status")).toContainText("y to 2");
    await press(await along(page.locator("path.hinted"), fraction));
    await expect.poll(() => position(page.locator("coppice-chocolate")), `at ${fraction}`).toBe("4,2,2");
    await pressButton(button(page, "Undo"));
    await expect(button(page, "Undo")).toBeDisabled();
  }
}

test("a click on any point of a hinted groove plays it", async ({ page, post }) => {
  await post(bar);
  await expectEveryPointToPlayTheHint(
    page,
    ({ x, y }) => page.mouse.click(x, y),
    (control) => control.click(),
  );
});

test("a held key makes one move, not one for each side", async ({ page, post }) => {
  for (const widget of [
    'hackenbush position="l^4 + r^4"',
    'subdivvy position="68"',
    'make-it-more position="columns/3"',
  ]) {
    await post(`<coppice-${widget} mode="pair">`);
    await page.locator("[data-move]").last().focus();
    for (let i = 0; i < 6; i++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect(await events(page), widget).toHaveLength(1);
  }
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a touch on any point of a hinted groove plays it", async ({ page, post }) => {
    await post(bar);
    await expectEveryPointToPlayTheHint(
      page,
      (place) => touch(page, place, 14),
      (control) => touchMiddle(page, control),
    );
  });

  test("a touch where grooves cross shows one, and a second touch plays it", async ({ page, post }) => {
    await post('<coppice-chocolate position="rectangle 1,1,1" mode="pair"></coppice-chocolate>');
    const grooves = await Promise.all(["a0", "b0"].map((name) => move(page, name).boundingBox()));
    const [upright, level] = grooves.toSorted((a, b) => a.width - b.width);
    const crossing = { x: upright.x + upright.width / 2, y: level.y + level.height / 2 };
    await touch(page, crossing);
    await expect(part(page, "status")).toContainText("Tap again");
    expect(await events(page)).toEqual([]);
    await touch(page, crossing);
    await expect.poll(async () => (await events(page)).length).toBe(1);
  });

  for (const radius of [12, 16]) {
    test(`a finger of radius ${radius} on the computer's edge cuts nothing, and is told why`, async ({
      page,
      site,
    }) => {
      await page.goto(`${site.url}hackenbush.html`);
      const game = page.locator("#game");
      const edges = game.locator(".here > .stroke.right:first-child");
      await expect(edges).toHaveCount(11);
      await part(game, "board").scrollIntoViewIfNeeded();
      const start = await position(game);
      for (const edge of await edges.all()) {
        await touch(page, await along(edge, 0.5), radius);
        await expect(part(game, "status")).toContainText("That edge is Violet’s");
        expect(await position(game)).toBe(start);
      }
    });
  }

  for (const [game, start] of [
    ["hackenbush", "l(r;rl) + :Glrl:G"],
    ["hackenbush", "l^w + r^2"],
    ["chocolate", "4,6,2"],
    ["subdivvy", "68"],
    ["make-it-more", "columns/3 4 1"],
    ["nim", "3,5,7"],
    ["sum", "hackenbush lr + nim 2,3 + chocolate 1,1,0"],
  ]) {
    test(`${game} ${start} is played to its end`, async ({ page, post }) => {
      await post(`<coppice-game game="${game}" position="${start}"></coppice-game>`);
      await playByHints(page.locator("coppice-game"), async (hinted) => {
        const line = page.locator('path.hinted:not([d=""])');
        await ((await line.count()) ? touch(page, await along(line, 0.5), 14) : touchMiddle(page, hinted, 14));
      });
      expect((await events(page)).at(-1).name).toBe("end");
    });
  }
});
