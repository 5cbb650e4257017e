import { button, events, expect, expectAccessible, move, part, playByHints, position, test } from "./fixtures.js";

const open = async (page, post, game, attributes) => {
  await post(`<coppice-${game} ${attributes}></coppice-${game}>`);
  return page.locator(`coppice-${game}`);
};

const WON = [
  ["chocolate", 'position="4,6,2"'],
  ["chocolate", 'position="centre 2,1,2,1,2,1"'],
  ["chocolate", 'position="steps/2 1,3,7"'],
  ["chocolate", 'position="1000000000000000000,3,2"'],
  ["subdivvy", 'position="68"'],
  ["make-it-more", 'side="right"'],
  ["sum", 'position="hackenbush e(l;r) + chocolate 1,2,1 + subdivvy 6"'],
];

for (const [game, attributes] of WON) {
  test(`${game} ${attributes} is won by following the hints`, async ({ page, post }) => {
    const widget = await open(page, post, game, attributes);
    await playByHints(widget);
    await expect(part(widget, "status")).toContainText("You win!");
    expect((await events(page)).at(-1)).toEqual({ name: "end", winner: game === "make-it-more" ? "right" : "left" });
  });
}

for (const [game, text] of [
  ["chocolate", "1,1,1"],
  ["subdivvy", "4"],
  ["make-it-more", "columns/2"],
]) {
  test(`${game} is played to its end by keyboard`, async ({ page, post }) => {
    const widget = await open(page, post, game, `position="${text}" mode="pair"`);
    await widget.locator("[data-move]").first().focus();
    while (!(await widget.locator(".status.over").count())) {
      await expect(widget.locator("[data-move]:focus")).toHaveCount(1);
      await page.keyboard.press("Enter");
    }
    expect((await events(page)).at(-1)).toEqual({
      name: "end",
      winner: game === "make-it-more" ? "draw" : "left",
    });
  });
}

for (const [game, text] of [
  ["chocolate", "4,6,2"],
  ["subdivvy", "720"],
  ["make-it-more", "4 7"],
  ["sum", "hackenbush rl + subdivvy 8"],
]) {
  test(`${game} explains and shares itself on a phone`, async ({ page, post }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const widget = await open(page, post, game, `position="${text}" mode="explore" panel="why"`);
    await button(widget, "Values").click();
    await expect(widget.locator("[data-move]").first()).toHaveAccessibleName(/leaves/);
    await expect(widget.locator(".waiting")).toHaveCount(0);
    await expectAccessible(page);
    await button(widget, "Share").click();
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/check/);
    await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await expect(part(page, "value")).toContainText("wins");
    expect(await position(page.locator(`coppice-${game}`))).toBe(text);
  });
}

test("the counts match the grooves after one drags another down, and every groove can be hit", async ({
  page,
  post,
}) => {
  const widget = await open(page, post, "chocolate", 'position="4,6,2" mode="explore"');
  await expect(part(widget, "value")).toHaveAttribute("data-value", "*9");
  const grooves = await widget.locator("[data-move]").evaluateAll((all) => all.map((groove) => groove.dataset.move));
  for (const groove of grooves) {
    await move(widget, groove).click();
    await button(widget, "Undo").click();
  }
  expect((await events(page)).map((event) => event.move).filter(Boolean)).toEqual(grooves);
  await move(widget, "x1").hover();
  await expect(widget.locator(".doomed").first()).toBeVisible();
  await move(widget, "x1").click();
  await expect(part(widget, "counts")).toHaveText("x = 1y = 3z = 2");
  await expect(widget.locator("[data-move^=y]")).toHaveCount(3);
  await expect(part(widget, "status")).toContainText("also lowered y to 3");
});

test("the reason is live, and a cell of the map plays its bar", async ({ page, post }) => {
  const widget = await open(page, post, "chocolate", 'position="4,6,2" mode="pair" panel="why"');
  await expect(widget.locator(".bits")).toHaveText(["011", "110", "001", "100", "011", "010", "001", "000"]);
  await expect(part(widget, "panel")).toContainText("wins, by breaking y to 2");
  await widget.getByRole("slider").fill("1");
  await button(widget, "2,1,1: the player to move loses, and the Grundy value is 0").click();
  expect(await position(widget)).toBe("2,1,1");
  await expect(part(widget, "panel")).toContainText("The xor is 0");
});

test("a vast bar is played by its counts until it can be drawn", async ({ page, post }) => {
  const widget = await open(page, post, "chocolate", 'position="5000,2,3" mode="pair"');
  const field = widget.getByRole("textbox", { name: "What to leave of x" });
  for (const [typed, after] of [
    ["5000", "5000,2,3"],
    ["1,000", "1000,2,3"],
    ["4", "4,2,3"],
  ]) {
    await field.fill(typed);
    await field.press("Enter");
    expect(await position(widget)).toBe(after);
    if (typed === "5000") await expect(widget.getByRole("alert")).toContainText("from 0 to 4,999");
  }
  await expect(widget.locator("[data-move]")).toHaveCount(9);
  await widget.evaluate((element) => (element.position = "1,5,1"));
  await expect(part(widget, "error")).toContainText("y is 5, but x + z is only 2");
});

test("thousands of divisors are reached through ranges", async ({ page, post }) => {
  const widget = await open(page, post, "subdivvy", 'position="18401055938125660800" mode="pair" panel="why"');
  await expect(part(widget, "panel")).toContainText("It lies between these two numbers");
  while (await widget.locator(".range small").count()) await widget.locator(".range").last().click();
  await widget.locator("[data-move]").last().click();
  expect(await position(widget)).toBe("9200527969062830400");
  await widget.evaluate((element) => (element.position = "33"));
  await expect(part(widget, "panel")).toContainText(/Largest divisor every time: 7 turns.*Shortest game: 6 turns/);
  await button(widget, "Random start").click();
  expect(Number(await position(widget))).toBeGreaterThan(1);
});

test("the strategy tree unfolds, under the counts of all games", async ({ page, post }) => {
  const widget = await open(page, post, "make-it-more", 'panel="why"');
  await expect(part(widget, "panel")).toContainText(
    "the total is 9,444. Green wins 4,796, Violet wins 4,600, and 48 are drawn",
  );
  await widget.getByText("Green writes 7").click();
  await expect(widget.locator("details details")).toHaveCount(4);
});

test("a game given by its author is stepped through, with each slip and its cure", async ({ page, post }) => {
  const widget = await open(page, post, "subdivvy", 'position="68" moves="4 16 24 8 8 4 2 1"');
  await expect(part(widget, "review")).toContainText(
    "Green subtracted 4, leaving 64. That threw away the win. The marked move, −17,",
  );
  await expect(widget.locator("[data-hinted]")).toHaveText("−17");
  await expect(widget.locator(".slip")).toHaveCount(7);
  await button(widget, "Next").click();
  await page.waitForTimeout(1000);
  expect([await position(widget), await events(page)]).toEqual(["64", []]);
  await expectAccessible(page);
  await button(widget, "Share").click();
  await expect(page.getByRole("textbox", { name: "Snippet" })).toHaveValue(/position="68" moves="4 16 24 8 8 4 2 1"/);
  await widget.evaluate((element) => element.setAttribute("moves", "4 5"));
  await expect(part(widget, "error")).toContainText("move 2 of the game played, “5”");
});

test("a reader reviews a game just lost", async ({ page, post }) => {
  const widget = await open(page, post, "hackenbush", 'position="ll + r"');
  await move(widget, 0).click();
  await expect(part(widget, "status")).toContainText("Violet wins");
  await button(widget, "Review").click();
  await expect(part(widget, "review")).toContainText("threw away the win. The marked move would");
  await button(widget, "Review").click();
  await expect(part(widget, "status")).toContainText("Violet wins");
});

test("the front page leads to each game", async ({ page, site }) => {
  for (const name of ["Chocolate", "SubDivvy", "Make It More", "Sums"]) {
    await page.goto(site.url);
    await page.getByRole("link", { name: "Games", exact: true }).click();
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(page.locator("#game [data-move]").first()).toBeAttached();
  }
});

test("a double click makes one move", async ({ page, post }) => {
  const widget = await open(page, post, "subdivvy", 'position="68" mode="pair"');
  await move(widget, 1).dblclick();
  expect(await position(widget)).toBe("67");
});

test("in a sum, the keyboard goes on to a part that still has moves", async ({ page, post }) => {
  const widget = await open(page, post, "sum", 'position="hackenbush l + subdivvy 4" mode="pair"');
  await move(widget, "1:0").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(move(widget, "2:1")).toBeFocused();
});
