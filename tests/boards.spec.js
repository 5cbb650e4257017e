// Games on a grid or a strip, and values played as games.

import { button, expect, expectAccessible, move, part, position, test } from "./fixtures.js";
import { PHONE, touch } from "./touch.js";

/** The place on the screen of that column and row, counted from 1. */
const square = (picture, column, row) =>
  picture.evaluate(
    (svg, [x, y]) => {
      const place = new DOMPoint(200 * x, 200 * y).matrixTransform(svg.getScreenCTM());
      return { x: place.x, y: place.y };
    },
    [column - 1, row - 1],
  );

test("a domino is previewed under the mouse, and the click places that one", async ({ page, post }) => {
  await post('<coppice-game game="domineering" position="3x3" mode="pair"></coppice-game>');
  const { x, y } = await square(page.locator(".picture"), 2.4, 2.2);
  await page.mouse.move(x, y);
  await expect(page.locator(".previews path")).toHaveCount(1);
  await page.mouse.click(x, y);
  await expect(part(page, "status")).toContainText("Green placed the marked domino.");
  expect(await position(page.locator("coppice-game"))).toBe(".../.#./.#.");
});

test("an amazon is chosen, moved and made to shoot, by the keyboard", async ({ page, post }) => {
  await post('<coppice-game game="amazons" position="l../..r" mode="pair"></coppice-game>');
  await move(page, "r1c1").focus();
  for (const [name, next] of [
    ["r1c1", "where she goes"],
    ["r1c1-r1c2", "where she shoots"],
    ["r1c1-r1c2-r1c1", "Violet’s turn"],
  ]) {
    for (let pressed = 0; pressed < 9 && !(await move(page, name).and(page.locator(":focus")).count()); pressed++) {
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("Enter");
    await expect(part(page, "status")).toContainText(next);
  }
  expect(await position(page.locator("coppice-game"))).toBe("#l./..r");
});

test("an amazon's values wait until only her shot is left to choose", async ({ page, post }) => {
  const game = (mode) => `<coppice-game game="amazons" position="l.." mode="${mode}" notes="values"></coppice-game>`;
  await post(game("figure") + game("explore"));
  await move(page, "r1c1").click();
  await move(page, "r1c1-r1c2").click();
  const noted = () => page.locator("[data-for]").evaluateAll((all) => all.map((tag) => tag.dataset.for).sort());
  await expect.poll(noted).toEqual(["r1c1-r1c2-r1c1", "r1c1-r1c2-r1c3"]);
  await expect(page.getByRole("alert")).toContainText("a still picture has no place for its value");
});

test("a game of Col that was played names only its squares", async ({ page, post }) => {
  await post('<coppice-game game="col" position="1x3" moves="r1c1 r1c3" mode="figure"></coppice-game>');
  await expect(page.getByRole("img")).toHaveAccessibleName(/From the left: Green’s .*, .*, Violet’s/);
});

test("the computer wins a board whose value is out of reach, with no guess", async ({ page, post }) => {
  await post('<coppice-game game="domineering" position="6x6" first="right"></coppice-game>');
  await expect(part(page, "status")).toContainText("Your turn");
  await expect(part(page, "status")).not.toContainText("guess");
});

test("a toad slides, as the same node", async ({ page, post }) => {
  await post('<coppice-game game="toads-and-frogs" position="TF." mode="pair"></coppice-game>');
  const toad = await page.locator(".token").first().elementHandle();
  await move(page, "r1c1-r1c3").click();
  await expect.poll(() => toad.evaluate((node) => getComputedStyle(node).transform)).toBe("matrix(1, 0, 0, 1, 400, 0)");
});

test("regions are outlined with their values, and the hottest is pointed out", async ({ page, post }) => {
  await post('<coppice-game game="domineering" position="..#./..#." mode="explore" panel="why"></coppice-game>');
  await expect(page.locator(".region-values text")).toHaveText(["±1", "1"]);
  await expect(page.locator(".region.hottest")).toHaveCount(1);
  await expect(part(page, "regions")).toHaveText("The gold region is the hottest, at temperature 1.");
  await expect(part(page, "panel")).toContainText("Whoever starts wins in this region by itself. It is worth ±1.");
  await expectAccessible(page);
});

test("a board that is too large to solve still plays, and says that it guesses", async ({ page, post }) => {
  await post('<coppice-game game="domineering" position="10x10"></coppice-game>');
  await move(page, "r1c2-r2c2").click();
  await expect(part(page, "status")).toContainText("That was its best guess");
});

test("squares are painted in the studio, and a stroke is undone as one", async ({ page, post }) => {
  await post('<coppice-studio game="domineering" position="3x3"></coppice-studio>');
  const [studio, board] = [page.locator("coppice-studio"), page.locator(".painted")];
  await board.scrollIntoViewIfNeeded();
  const [from, to] = [await square(board, 1, 1), await square(board, 3, 1)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
  expect(await position(studio)).toBe("###/.../...");
  await button(page, "row 2, column 2: Empty square").press("Enter");
  await page.getByLabel("Columns").fill("4");
  await expect.poll(() => position(studio)).toBe("###./.#../....");
  for (let undone = 0; undone < 3; undone++) await button(page, "Undo").first().click();
  expect(await position(studio)).toBe("3x3");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a stone is picked up by one tap, and takes another by the next", async ({ page, post }) => {
    await post('<coppice-game game="clobber" position="lrl/rlr" mode="pair"></coppice-game>');
    const [game, picture] = [page.locator("coppice-game"), page.locator(".picture")];
    await touch(page, await square(picture, 2, 2), 16);
    await expect(part(page, "status")).toContainText("Now choose the stone to take.");
    expect(await position(game)).toBe("lrl/rlr");
    await touch(page, await square(picture, 3, 2), 16);
    await expect.poll(() => position(game)).toBe("lrl/r.l");
  });

  for (const [game, start, taps, after] of [
    [
      "amazons",
      "l../..r",
      [
        [1, 1],
        [2, 2],
        [3, 1],
      ],
      "..#/.lr",
    ],
    ["col", "2x2", [[2, 1]], ".l/.."],
    ["snort", "2x2", [[1, 2]], "../l."],
    ["cram", "2x2", [[1.45, 2]], "../##"],
    ["push", ".rl", [[3, 1]], "rl."],
    ["shove", "r.l", [[3, 1]], ".l."],
    ["toppling-dominoes", "rlr", [[2.3, 1]], "r.."],
  ]) {
    test(`a move of ${game} is made by touch`, async ({ page, post }) => {
      await post(`<coppice-game game="${game}" position="${start}" mode="pair"></coppice-game>`);
      for (const [column, row] of taps) await touch(page, await square(page.locator(".picture"), column, row));
      await expect.poll(() => position(page.locator("coppice-game"))).toBe(after);
    });
  }

  test("a long value is described, and its full form stays inside the card", async ({ page, post }) => {
    await post('<coppice-hackenbush position="eel + eerr + er + e" mode="explore"></coppice-hackenbush>');
    await expect(part(page, "value")).toContainText("an infinitesimal of atomic weight");
    await expect(part(page, "value")).not.toContainText("{");
    await button(page, "Full form").click();
    await expect(part(page, "value")).toContainText(await part(page, "value").getAttribute("data-value"));
    expect(await part(page, "value").evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
    await expectAccessible(page);
  });
});

test("Chomp's page leads to the values of its small bars", async ({ page, site }) => {
  await page.goto(`${site.url}chomp.html`);
  await page.getByRole("link", { name: "the value of each small bar" }).click();
  await expect(page.locator('coppice-table [data-position="2x2"]')).toHaveText("∗2");
});

test("a game that has outgrown its picture does not speak of what is not drawn", async ({ page, post }) => {
  const game = (position) => `<coppice-game game="wythoff" position="${position}"></coppice-game>`;
  await post(game("3,4") + game("30,4"));
  await expect(part(page, "status").first()).toContainText("move the queen");
  await page.locator("coppice-game").last().scrollIntoViewIfNeeded();
  await expect(part(page, "status").last()).toContainText("change the counts");
});
