import * as api from "../dist/api.js";
import { button, events, expect, expectAccessible, move, part, playByHints, position, test } from "./fixtures.js";

const nim = (attributes) => `<coppice-game game="nim" ${attributes}></coppice-game>`;

test("a counter is taken with those to its right, and the game is explained and won", async ({ page, post }) => {
  await post(nim('position="3,5,7"'));
  const game = page.locator("coppice-game");
  await move(game, "2to2").hover();
  await expect(game.locator(".doomed")).toHaveCount(3);
  await button(game, "Why").click();
  await expect(game.locator(".total")).toHaveText("xor1001");
  await expectAccessible(page);
  await playByHints(game);
  expect((await events(page)).at(-1)).toEqual({ name: "end", winner: "left" });
});

test("vast heaps are played by their counts, until they can be drawn", async ({ page, post }) => {
  await post(nim('position="1000000000000000000,4" mode="explore"'));
  await expect(part(page, "value")).toHaveAttribute("data-value", "*1000000000000000004");
  await page.getByLabel("What to leave of heap 1").fill("4");
  await page.keyboard.press("Enter");
  await expect(part(page, "value")).toHaveAttribute("data-value", "0");
  await expect(page.locator(".here")).toHaveCount(8);
});

test("the game attribute can change, and a name that is not a game is refused", async ({ page, post }) => {
  await post(nim('position="12" mode="explore"'));
  const game = page.locator("coppice-game");
  await expect(part(game, "value")).toHaveAttribute("data-value", "*12");
  await game.evaluate((element) => element.setAttribute("game", "chess"));
  await expect(part(game, "error")).toContainText("“chess” is not a game");
  await game.evaluate((element) => element.setAttribute("game", "subdivvy"));
  await expect(part(game, "value")).toHaveAttribute("data-value", "*2");
});

test("Nim is shared by a link", async ({ page, post }) => {
  await post(nim('position="3,5,7" mode="pair"'));
  await move(page, "3to6").click();
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/v=2&game=game&ruleset=nim/);
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Nim");
  await expect(page.locator(".headline")).toContainText("Violet’s turn");
  expect(await position(page.locator("coppice-game"))).toBe("3,5,6");
});

test("Nim is in every call, and in sums", async () => {
  expect((await api.moves("nim", "1,2")).filter((move) => move.wins).map((move) => move.position)).toEqual(["1,1"]);
  expect((await api.solve("sum", "nim 3,5 + hackenbush rl + subdivvy 2")).value).toBe("-1/2*7");
  expect((await api.explain("nim", "3,5")).at(-1).value).toBe("*6");
  expect(await api.figure("nim", "3,5")).toContain("Heaps of counters");
  await expect(api.solve("nim", "1,000")).rejects.toMatchObject({ kind: "input" });
});
