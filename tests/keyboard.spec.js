// The keyboard works throughout, and its keys stay in the widget.

import { button, expect, lattice, move, part, test } from "./fixtures.js";

const focusedMove = (widget) => widget.locator("[data-key]:focus");

test("the board stays in the tab order after a card is picked from the gallery", async ({ page, site }) => {
  await page.goto(`${site.url}hackenbush.html`);
  const game = page.locator("#game");
  await expect(button(game, "Hint")).toBeVisible();
  await button(page, "Sapling").press("Enter");
  await expect(focusedMove(game)).toHaveCount(1);
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await expect(part(game, "status")).toContainText("Violet cut");
  for (const key of ["Shift+Tab", "Tab"]) await page.keyboard.press(key);
  await expect(focusedMove(game)).toHaveCount(1);
});

test("a ring shows while the computer thinks", async ({ page, post, site }) => {
  site.tamper = (path) => path.startsWith("light_engine_bg");
  await post('<coppice-hackenbush position="l + l + rr"></coppice-hackenbush>');
  await expect(move(page, 0)).toBeVisible();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".thinking")).toBeVisible();
  await expect(page.locator(".table :focus")).toHaveCSS("outline-style", "solid");
});

test("the focus stays when Think longer goes", async ({ page, post }) => {
  await post(`<coppice-hackenbush position="${lattice(9)}" mode="explore"></coppice-hackenbush>`);
  await button(page, "Think longer").press("Enter");
  await page.locator("coppice-hackenbush").evaluate((element) => (element.position = "lr"));
  await expect(part(page, "value")).toHaveAttribute("data-value", "1/2");
  await expect(page.locator(".table :focus")).toHaveCount(1);
});

test("the focus goes to a groove when a bar becomes small enough to draw", async ({ page, post }) => {
  await post('<coppice-chocolate position="rectangle 1000,2,2" mode="pair"></coppice-chocolate>');
  await page.getByLabel("What to leave of a").fill("3");
  await page.keyboard.press("Enter");
  await expect(focusedMove(page)).toHaveCount(1);
});

test("the focus stays on the board after a cut through an opened run", async ({ page, post }) => {
  await post('<coppice-hackenbush position="l^w + r" mode="pair"></coppice-hackenbush>');
  await page.getByRole("button", { name: /^Open/ }).press("Enter");
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".headline")).toContainText("Violet’s turn");
  await expect(focusedMove(page)).toHaveCount(1);
});

test("keys that a widget uses do not reach the page's shortcuts, and others do", async ({ page, post }) => {
  const head = `<script>window.heard = [];
    for (const name of ["keydown", "keypress", "keyup"]) document.addEventListener(name, ({ key }) => heard.push(key))</script>`;
  await post(
    '<coppice-hackenbush position="lll" mode="pair"></coppice-hackenbush><coppice-surreal></coppice-surreal>',
    { head },
  );
  await move(page, 0).focus();
  for (const key of ["ArrowRight", "End", "Space"]) await page.keyboard.press(key);
  await button(page, "Undo").press("Space");
  await page.getByRole("textbox", { name: "Formula" }).pressSequentially("sqrt(w) + 1/pi");
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  await move(page, 0).press("s");
  expect(await page.evaluate(() => window.heard)).toEqual(["s", "s", "s"]);
});
