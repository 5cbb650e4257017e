import {
  button,
  events,
  expect,
  expectAccessible,
  lattice,
  move,
  part,
  playByHints,
  position,
  test,
} from "./fixtures.js";

const open = async (page, post, attributes) => {
  await post(`<coppice-hackenbush ${attributes}></coppice-hackenbush>`);
  return page.locator("coppice-hackenbush");
};

test("a reader wins a whole game by pointer", async ({ page, post }) => {
  const widget = await open(page, post, 'position="l(r(l;r);l(r;rl)) + rl"');
  await playByHints(widget);
  await expect(part(widget, "status")).toContainText("You win!");
  const log = await events(page);
  expect(log.at(-1)).toEqual({ name: "end", winner: "left" });
  expect(log.slice(0, -1).map(({ player }) => player)).toEqual(log.slice(1).map((_, i) => (i % 2 ? "right" : "left")));
  expect(log.at(-2).position).toBe(await position(widget));
});

test("a reader loses a whole game by keyboard, and the focus stays on the board", async ({ page, post }) => {
  const widget = await open(page, post, 'position="rl + rl + l"');
  await move(widget, 1).waitFor();
  await page.keyboard.press("Tab");
  await expect(move(widget, 1)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(move(widget, 3)).toHaveAccessibleName("Green edge 4, at level 2 in piece 2");
  await page.keyboard.press("Enter");
  await expect(move(widget, 4)).toBeFocused();
  await page.keyboard.press("Space");
  await expect(part(widget, "status")).toContainText("Violet wins. Green has nothing to cut.");
  expect((await events(page)).map((event) => event.move ?? event.winner)).toEqual(["3", "0", "4", "2", "right"]);
});

test("pointing shows what would fall, and what remains stays where it stood", async ({ page, post }) => {
  const widget = await open(page, post, 'position="l(r;lr) + :Glr:G" mode="pair"');
  await move(widget, 2).hover();
  await expect(widget.locator(".doomed")).toHaveCount(2);
  const before = await widget.locator(".here").last().boundingBox();
  await move(widget, 2).click();
  await expect(widget.locator(".gone")).toHaveCount(2);
  expect(await widget.locator(".here").last().boundingBox()).toEqual(before);
  await expect(part(widget, "status")).toContainText("Violet’s turn");
  await expect(widget.locator("[data-move]")).toHaveCount(2);
});

test("a large board shows what would fall, loses it, and gets it back", async ({ page, post }) => {
  const widget = await open(page, post, `position="l(r;lr) + ${lattice(18)}" mode="pair"`);
  const stems = (presence) =>
    widget
      .locator(`.${presence} .stroke`)
      .evaluateAll((all) => all.flatMap((path) => path.getAttribute("d").match(/M/g)).length);
  const offered = () => widget.locator("[data-move]").evaluateAll((all) => all.map((own) => own.dataset.move));
  await button(widget, "Zoom").click();
  const [all, atFirst] = [await stems("here"), await offered()];
  await move(widget, 2).hover();
  await expect.poll(() => stems("doomed")).toBe(2);
  await move(widget, 2).click();
  await expect.poll(() => stems("here")).toBe(all - 2);
  expect((await offered()).length).toBe(all - atFirst.length - 1);
  await button(widget, "Undo").click();
  await expect.poll(() => stems("here")).toBe(all);
  expect(await offered()).toEqual(atFirst);
});

test("each loop, doubled edge and edge of a cycle is hit at its middle", async ({ page, post }) => {
  const widget = await open(page, post, 'position="l(r:A;l:A;e:A) + :Gl:G + l:Ar:Al:A + :Glrrl:G" mode="explore"');
  for (let edge = 0; edge < 12; edge++) {
    await move(widget, edge).click();
    await button(widget, "Undo").click();
  }
  expect((await events(page)).map((event) => Number(event.move))).toEqual([...Array(12).keys()]);
});

test("undo passes over the computer's move, and redo and restart follow", async ({ page, post }) => {
  const widget = await open(page, post, 'position="lll + rrr"');
  await move(widget, 2).click();
  await expect.poll(() => position(widget)).toBe("ll + rr");
  await button(widget, "Undo").click();
  expect(await position(widget)).toBe("lll + rrr");
  await expect(button(widget, "Undo")).toBeDisabled();
  await button(widget, "Redo").click();
  expect(await position(widget)).toBe("ll + rr");
  await move(widget, 1).click();
  await button(widget, "Restart").click();
  await page.waitForTimeout(1000);
  expect(await position(widget)).toBe("lll + rrr");
});

for (const level of ["perfect", "casual", "random"]) {
  test(`the ${level} computer starts when the reader plays second`, async ({ page, post }) => {
    const widget = await open(
      page,
      post,
      `position="l + r" side="RIGHT" level="${level}" palette="classic" ground="root"`,
    );
    await expect(part(widget, "status")).toContainText("Your turn: cut a red edge");
    expect(await events(page)).toEqual([{ name: "move", move: "0", player: "left", position: "r" }]);
  });
}

test("explore shows the value, its meaning, and the value after each cut", async ({ page, post }) => {
  const widget = await open(page, post, 'position="rl" mode="explore"');
  await expect(part(widget, "value")).toHaveAttribute("data-value", "-1/2");
  await expect(part(widget, "value")).toContainText("Violet wins whoever starts, with half a move to spare.");
  await expect(widget.locator("math mfrac")).toBeVisible();
  await button(widget, "Values").click();
  await expect(widget.locator(".notes text")).toHaveText(["0", "−1"]);
  await move(widget, 1).click();
  await expect(part(widget, "value")).toHaveAttribute("data-value", "-1");
});

test("a figure is a still that needs no engine", async ({ page, post, site }) => {
  const widget = await open(page, post, 'position="lre" mode="figure"');
  await expect(widget.getByRole("img")).toHaveAccessibleName(
    "Hackenbush. Edges standing: 1 green, 1 violet, 1 neutral.",
  );
  await expect(widget.getByRole("button")).toHaveText(["Share"]);
  expect(site.fetched.join()).not.toContain("engine_bg");
});

test("bad input names its place, and the game before it stays", async ({ page, post }) => {
  const widget = await open(page, post, 'position="lrl" mode="pair"');
  await move(widget, 2).click();
  for (const [text, message] of [
    ["lrx", "At character 3: “x”"],
    ["l^9999999999", "more than 1,000,000 edges"],
    ["l^3000", "more than 2,500"],
  ]) {
    await widget.evaluate((element, text) => (element.position = text), text);
    await expect(part(widget, "error")).toContainText(message);
    expect(await position(widget)).toBe("lr");
  }
  await widget.evaluate((element) => element.setAttribute("position", "ll"));
  await expect(part(widget, "error")).toHaveCount(0);
  await widget.evaluate((element) => element.setAttribute("mode", "duel"));
  await expect(part(widget, "error")).toContainText("mode is “duel”");
});

test("on a hard position the computer guesses, says so, and leaves the page alive", async ({ page, post }) => {
  const widget = await open(page, post, `position="${lattice(7)}" first="right"`);
  await expect(part(widget, "status")).toContainText("Violet is thinking");
  await widget.evaluate((element) => element.setAttribute("palette", "classic"));
  await expect(part(widget, "status")).toContainText("best guess");
  await widget.evaluate((element) => element.setAttribute("mode", "explore"));
  await expect(button(widget, "Think longer")).toBeVisible();
  await expect(part(widget, "value")).not.toHaveAttribute("data-value");
});

test("who wins and bounds are shown while the value is sought, and the search can be stopped", async ({
  page,
  post,
}) => {
  const widget = await open(page, post, `position="${lattice(5)} + l^14" mode="explore"`);
  await expect(part(widget, "value")).toContainText(/Green wins whoever starts. The value is .*Searching…/);
  await button(widget, "Stop").click();
  await expect(part(widget, "value")).toContainText("Not solved yet.");
  await button(widget, "Think longer").click();
  await expect(part(widget, "value")).toHaveAttribute("aria-busy", "true");
});

test("a board of 2,000 edges is played, zoomed in", async ({ page, post }) => {
  const widget = await open(page, post, 'position="[lr]^1000"');
  await button(widget, "Zoom").click();
  await move(widget, 1998).click();
  await expect.poll(() => position(widget)).toBe(`${"lr".repeat(998)}l`);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a finger that just misses an edge still cuts it", async ({ page, post }) => {
    const widget = await open(page, post, 'position="lrlrlr" mode="pair"');
    const box = await move(widget, 4).boundingBox();
    await page.touchscreen.tap(box.x + box.width + 8, box.y + box.height / 2);
    await expect.poll(() => position(widget)).toBe("lrlr");
    await expectAccessible(page);
  });
});

test("a board takes a larger position than it started with", async ({ page, post }) => {
  await post('<coppice-hackenbush mode="explore" position="l"></coppice-hackenbush>');
  const widget = page.locator("coppice-hackenbush");
  await expect(part(widget, "value")).toHaveAttribute("data-value", "1");
  await widget.evaluate((element) => (element.position = "l^9"));
  await expect(widget.locator("[data-move]")).toHaveCount(9);
});
