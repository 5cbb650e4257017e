// A game is never lost or changed behind the reader's back, and a link opens what was on the screen.

import { button, expect, move, part, position, test } from "./fixtures.js";

const expectPosition = (widget, text) => expect.poll(() => position(widget)).toBe(text);

async function playSubDivvy(page, post, moves) {
  await post('<coppice-subdivvy position="68" mode="pair"></coppice-subdivvy>');
  for (const divisor of moves) await move(page, divisor).click();
  return page.locator("coppice-subdivvy");
}

async function followLink(page) {
  await button(page, "Share").click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/play\.html/);
  await page.goto(await field.inputValue());
  return page.locator("#shared > *");
}

test("the reader can play on from a slip", async ({ page, post }) => {
  const game = await playSubDivvy(page, post, [17, 3, 24]);
  await button(page, "Review").click();
  for (let step = 0; step < 2; step++) await button(page, "Next").click();
  await expect(part(page, "review")).toContainText("threw away the win");
  await button(page, "Play from here").click();
  await move(page, 3).click();
  await expectPosition(game, "45");
});

test("opening and closing a review changes nothing", async ({ page, post }) => {
  const game = await playSubDivvy(page, post, [17, 3, 24]);
  for (const name of ["Undo", "Undo", "Review", "Review"]) await button(page, name).click();
  await expectPosition(game, "51");
});

test("the site keeps a game through a reload, Back, and anything that replaces it", async ({ page, site }) => {
  await page.goto(`${site.url}subdivvy.html`);
  const [game, field] = [page.locator("#game"), page.getByRole("textbox", { name: "Position" })];
  await page.getByRole("combobox", { name: "Game" }).selectOption("pair");
  await move(game, 17).click();
  await expect(field).toHaveValue("51");
  await page.reload();
  await expect(part(game, "status")).toContainText("Violet’s turn");
  await expect(field).toHaveValue("51");
  await page.getByRole("link", { name: "Explore" }).click();
  await page.goBack();
  await expectPosition(game, "51");
  for (const replace of [
    () => button(game, "Random start").click(),
    () => page.getByRole("combobox", { name: "First move" }).selectOption("right"),
    () => button(page, "Seven").click(),
  ]) {
    await replace();
    await expect(part(game, "status")).toContainText("Undo brings back");
    await button(game, "Undo").click();
    await expect(field).toHaveValue("51");
  }
});

test("a tap on the map can be undone", async ({ page, post }) => {
  await post('<coppice-chocolate position="4,6,2" mode="pair"></coppice-chocolate>');
  await move(page, "y2").press("Enter");
  await button(page, "Why").click();
  await page.locator('.cells [data-position="3,2,1"]').click();
  await expectPosition(page.locator("coppice-chocolate"), "3,2,1");
  await button(page, "Undo").click();
  await expectPosition(page.locator("coppice-chocolate"), "4,2,2");
});

test("an author's puzzle or game has no Random start", async ({ page, post }) => {
  for (const attribute of ['mode="puzzle"', 'moves="17 3"']) {
    await post(`<coppice-subdivvy position="68" ${attribute}></coppice-subdivvy>`);
    await expect(button(page, "Share")).toBeVisible();
    await expect(button(page, "Random start")).toHaveCount(0);
  }
});

test("a seeded puzzle that is put back on the page goes on with its sequence", async ({ page, post }) => {
  await post('<coppice-hackenbush mode="puzzle" seed="7"></coppice-hackenbush>');
  await expect(button(page, "Next puzzle")).toBeVisible();
  const widget = await page.locator("coppice-hackenbush").elementHandle();
  await widget.evaluate((element) => element.remove());
  await expect.poll(() => widget.evaluate((element) => element.shadowRoot.querySelector("svg"))).toBeNull();
  await widget.evaluate((element) => document.body.append(element));
  await button(page, "Next puzzle").click();
  await expect(part(page, "status")).toContainText("Puzzle 2.");
});

test("a link keeps the player to move", async ({ page, post }) => {
  await post('<coppice-chocolate position="1,0,0" mode="explore"></coppice-chocolate>');
  await move(page, "x0").press("Enter");
  await expect(page.locator(".headline")).toContainText("Green wins");
  await followLink(page);
  await expect(page.locator(".headline")).toContainText("Green wins");
});

test("a link opens a review at its step", async ({ page, post }) => {
  await playSubDivvy(page, post, [17, 3, 24, 12, 6]);
  for (const name of ["Review", "Next", "Next", "Next"]) await button(page, name).click();
  await followLink(page);
  await expect(page.locator(".headline")).toHaveText("Review: move 4 of 5.");
});

test("a link keeps the moves played, and the shape of the board", async ({ page, post }) => {
  await post('<coppice-hackenbush position="l(r;l;r) + :Glrrl:G" mode="pair"></coppice-hackenbush>');
  const outlines = () =>
    page.locator(":is(.here, .doomed) path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  await move(page, 4).press("Enter");
  const before = await outlines();
  const game = await followLink(page);
  await expect.poll(outlines).toEqual(before);
  await button(page, "Undo").click();
  await expectPosition(game, "l(r;l;r) + :Glrrl:G");
});

test("a long remnant of an infinite stalk can be explained and shared", async ({ page, post }) => {
  await post('<coppice-hackenbush position="l^w" mode="explore"></coppice-hackenbush>');
  await page.getByRole("button", { name: /^Open/ }).click();
  await page.getByLabel("Show from number").fill("3000");
  await page.locator(".opener [data-move]").first().click();
  await expect(part(page, "value")).toHaveAttribute("data-value", "2999");
  await button(page, "Why").click();
  await expect(part(page, "verdict")).toContainText("Green wins");
  await expect(part(page, "error")).toHaveCount(0);
  await followLink(page);
  await expect(part(page, "value")).toHaveAttribute("data-value", "2999");
});

test("Copy waits for the link, and stops saying so when the link changes", async ({ page, post, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route(`${site.url}share.js`, (route) => held.then(() => route.continue()));
  await playSubDivvy(page, post, []);
  await button(page, "Share").click();
  await expect(button(page, "Copy Link")).toBeDisabled();
  release();
  await button(page, "Copy Link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("position=68");
  await move(page, 17).click();
  await expect(page.getByText("Link copied.")).toHaveCount(0);
});

test("the computer's move leaves alone what is being typed in the Position field", async ({ page, site }) => {
  await page.goto(`${site.url}nim.html`);
  const [game, field] = [page.locator("#game"), page.getByRole("textbox", { name: "Position" })];
  await move(game, "1to0").click();
  await field.fill("1000000,5");
  await expect(part(game, "status")).toContainText("Violet took");
  await field.press("Enter");
  await expectPosition(game, "1000000,5");
});
