// The reader can see what is there, and what has happened.

import { button, expect, move, part, playByHints, test } from "./fixtures.js";
import { PHONE } from "./touch.js";

const boxes = (locator) => locator.evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

test("nothing but a vertex is round in a violet stalk", async ({ page, post }) => {
  await post('<coppice-hackenbush position="r^5" mode="figure"></coppice-hackenbush>');
  await expect(page.locator(".here")).not.toHaveCount(0);
  const outlines = await page
    .locator(".picture .fill:is(.right, .paper)")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(outlines.length).toBe(5);
  expect(outlines.filter((outline) => /[CA]/i.test(outline))).toEqual([]);
});

for (const [element, start] of [
  ["hackenbush", "lrl + rr"],
  ["hackenbush", "r^w + l"],
  ["chocolate", "4,6,2"],
  ["chocolate", "1000000,123,456"],
  ["subdivvy", "68"],
  ["make-it-more", "columns/3 4"],
  ["sum", "hackenbush rl + chocolate 2,2,1"],
  ['game game="nim"', "3,5,7"],
]) {
  test(`the computer's move in ${start} is marked, in play and in a review`, async ({ page, post }) => {
    await post(`<coppice-${element} position="${start}" first="right">`);
    const mark = page.locator('.last-move.right:is(p, span), .last-move.right path:not([d=""])').first();
    await expect(mark).toBeInViewport();
    await button(page, "Review").click();
    await expect(mark).toHaveCount(0);
    await button(page, "Next").click();
    await expect(mark).toBeInViewport();
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [name, shown] of [
    ["Why", "panel"],
    ["Share", "panel"],
    ["Review", "review"],
  ]) {
    test(`${name} opens on the screen`, async ({ page, post }) => {
      await post(
        '<div style="height: 260px"></div><coppice-hackenbush position="lrl + r" mode="pair"></coppice-hackenbush>',
      );
      await move(page, 2).click();
      await button(page, name).click();
      await expect(part(page, shown)).toBeInViewport({ ratio: 0.6 });
    });
  }

  test("a panel opens in sight inside the iframe that Share writes", async ({ page, post }) => {
    await post('<coppice-subdivvy position="68"></coppice-subdivvy>');
    await button(page, "Share").click();
    const field = page.getByRole("textbox", { name: "Iframe" });
    await expect(field).toHaveValue(/iframe/);
    await post((await field.inputValue()).replace('loading="lazy"', ""), { script: false });
    const frame = page.frameLocator("iframe");
    await button(frame, "Why").click();
    await expect(frame.getByText("68 is even")).toBeInViewport();
  });

  test("an error does not cover the position", async ({ page, post }) => {
    await post('<coppice-hackenbush position="l^6"></coppice-hackenbush>');
    await expect(move(page, 5)).toBeVisible();
    await page.locator("coppice-hackenbush").evaluate((element) => (element.position = "lx"));
    await expect(part(page, "error")).toBeInViewport();
    expect(overlap((await boxes(part(page, "error")))[0], (await boxes(page.locator(".picture")))[0])).toBe(false);
  });

  test("long numbers fit their fields and their tables", async ({ page, post }) => {
    const fits = (locator) => locator.evaluate((node) => node.scrollWidth <= node.clientWidth);
    await post('<coppice-game game="nim" position="1000000000000000000,999999999999999999" mode="pair" panel="why">');
    await button(page, "Hint").click();
    const field = page.getByLabel("What to leave of heap 1");
    await expect(field).toHaveValue("999999999999999999");
    await expect(page.locator(".total")).toHaveCount(3);
    expect([await fits(field), await fits(page.locator(".sums"))]).toEqual([true, true]);
  });

  test("a zoomed bar shows chocolate, and then its hint", async ({ page, post }) => {
    await post('<coppice-chocolate position="20,24,20" mode="pair"></coppice-chocolate>');
    await button(page, "Zoom").click();
    const hasChocolateInTheMiddle = (stage) => {
      const { x, y, width, height } = stage.getBoundingClientRect();
      const stack = stage.getRootNode().elementsFromPoint(x + width / 2, y + height / 2);
      return stack.some((node) => node.closest(".here"));
    };
    await expect.poll(() => page.locator(".stage.zoomed").evaluate(hasChocolateInTheMiddle)).toBe(true);
    await button(page, "Hint").click();
    await expect(page.locator("[data-hinted]")).toBeInViewport();
  });

  test("a bar that is mostly eaten is drawn large again", async ({ page, post }) => {
    await post('<coppice-chocolate position="20,24,20" moves="x1 z1" mode="pair"></coppice-chocolate>');
    for (let step = 0; step < 2; step++) await button(page, "Next").click();
    const svgUnitsToASquare = 200;
    const pixelsToASquare = (picture, units) => picture.getScreenCTM().a * units;
    await expect.poll(() => page.locator(".picture").evaluate(pixelsToASquare, svgUnitsToASquare)).toBeGreaterThan(30);
  });
});

for (const [element, start] of [
  ["chocolate", "centre 3,2,2,3,3,2"],
  ["hackenbush", "l^(w^2) + r^wl^w"],
]) {
  test(`the values on ${start} do not overlap`, async ({ page, post }) => {
    await post(`<coppice-${element} position="${start}" mode="explore">`);
    await button(page, "Values").click();
    await expect.poll(() => page.locator(".notes text").count()).toBeGreaterThan(5);
    // A label's outline is a thick line, and a box leaves out a line's thickness.
    const labels = await page.locator(".notes .rim").evaluateAll((rims) =>
      rims.map((rim) => {
        const { left, right, top, bottom } = rim.getBoundingClientRect();
        const half = (rim.getAttribute("stroke-width") * rim.getScreenCTM().a) / 2;
        return { left: left - half, right: right + half, top: top - half, bottom: bottom + half };
      }),
    );
    expect(labels.filter((label, i) => labels.slice(0, i).some((other) => overlap(label, other)))).toEqual([]);
  });
}

test("in a column of 260 px every button stays in the card", async ({ page, post }) => {
  const widgets = ["hackenbush", "chocolate", "subdivvy", "make-it-more", "sum"].map(
    (name) => `<coppice-${name} mode="explore"></coppice-${name}>`,
  );
  const puzzle = '<coppice-hackenbush mode="puzzle" puzzle="zero"></coppice-hackenbush>';
  await post(`<div style="width: 260px">${widgets.join("")}${puzzle}</div>`);
  for (const widget of await page.locator("main > div > *").all()) {
    await widget.scrollIntoViewIfNeeded();
    await expect(button(widget, "Share")).toBeVisible();
    const [card] = await boxes(part(widget, "table"));
    expect(
      (await boxes(widget.locator("button"))).filter(({ left, right }) => left < card.left || right > card.right),
    ).toEqual([]);
  }
});

test("the reader is told which player they are", async ({ page, post, site }) => {
  for (const name of ["chocolate", "subdivvy"]) {
    await post(`<coppice-${name}></coppice-${name}>`);
    await expect(part(page, "status")).toContainText("You are Green");
  }
  await page.goto(`${site.url}hackenbush.html`);
  await page.getByRole("combobox", { name: "You play" }).selectOption("right");
  await expect(part(page.locator("#game"), "status")).toContainText("Your turn: cut a violet edge");
  await expect(page.locator("#play .rules")).not.toContainText("You cut a green");
});

test("Make It More ends with the winner's number first", async ({ page, post }) => {
  await post('<coppice-make-it-more side="right"></coppice-make-it-more>');
  await playByHints(page.locator("coppice-make-it-more"));
  const [winner, loser] = (await page.locator(".headline").innerText()).match(/\d{3}/g).map(Number);
  expect(winner).toBeGreaterThan(loser);
});

test("a shared page has its game's name and rules", async ({ page, post }) => {
  await post("<coppice-subdivvy></coppice-subdivvy>");
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/play/);
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("SubDivvy");
  await expect(page.getByText("Whoever makes 1 wins")).toBeVisible();
});

test("a square of the map shows no result while it is being worked out", async ({ page, post, site }) => {
  site.tamper = (path) => path.startsWith("games_bg");
  await post('<coppice-chocolate position="4,6,2" mode="pair" panel="why"></coppice-chocolate>');
  await expect(part(page.locator("coppice-table"), "status")).toHaveText("Working it out…");
  await expect(page.locator(".cells [data-position]")).toHaveCount(0);
});
