import { button, events, expect, expectAccessible, move, part, playByHints, position, test } from "./fixtures.js";

const open = async (page, post, name, attributes = "") => {
  await post(`<coppice-${name} ${attributes}></coppice-${name}>`);
  return page.locator(`coppice-${name}`);
};

test("a reader opens the run of l^w + r^5, cuts its 7th edge, and wins", async ({ page, post }) => {
  const widget = await open(page, post, "hackenbush", 'position="l^w + r^5"');
  await widget.getByRole("button", { name: "Open ω green edges" }).click();
  await widget.getByRole("spinbutton").fill("1000000");
  await expect(widget.locator(".opener [data-move]").first()).toHaveAccessibleName("Green edge 1000000 of stalk 1");
  await widget.getByRole("spinbutton").fill("7");
  await widget.locator(".opener [data-move]").first().click();
  await playByHints(widget);
  const log = await events(page);
  expect([log[0], log.at(-1)]).toEqual([
    { name: "move", move: "1@6", player: "left", position: "l^6 + r^5" },
    { name: "end", winner: "left" },
  ]);
});

test("the computer cuts an infinite run high enough", async ({ page, post }) => {
  const widget = await open(page, post, "hackenbush", 'position="l^1000 + r^w" first="right"');
  await expect.poll(() => position(widget)).toBe("l^1000 + r^1024");
});

test("one element goes between finite and infinite positions, and keeps its game through a bad one", async ({
  page,
  post,
  site,
}) => {
  const widget = await open(page, post, "hackenbush", 'position="lrl" mode="explore"');
  const set = (text) => widget.evaluate((element, text) => (element.position = text), text);
  await move(widget, 2).click();
  await expect(part(widget, "value")).toHaveAttribute("data-value", "1/2");
  expect(site.fetched.join()).not.toMatch(/infinite|numbers/);
  await set("e^w");
  await expect(part(widget, "error")).toContainText("two-colour stalks");
  expect(await position(widget)).toBe("lr");
  await set("l^wr^w");
  await expect(part(widget, "value")).toHaveAttribute("data-value", "w/2");
  await move(widget, "1@w+1").click();
  await expect(part(widget, "value")).toHaveAttribute("data-value", "w-1");
  await set("e");
  await expect(part(widget, "value")).toHaveAttribute("data-value", "*");
});

test("the tree is walked to ω − 1, and jumps to 1/3", async ({ page, post }) => {
  const widget = await open(page, post, "number-tree");
  const value = part(widget, "value");
  await expect(value).toHaveAttribute("data-value", "0");
  await widget.locator('[data-key="lr"] .reach').click({ force: true });
  await expect(value).toContainText("Born on day 2Form {0 | 1}Stalk lr");
  for (const step of ["Up", "Right for ever", "Left"]) await button(widget, step).click();
  await expect(value).toHaveAttribute("data-value", "w-1");
  await expect(value).toContainText("Born on day ω+1Form {1, 2, 3, … | ω}Stalk l^wr");
  for (const [typed, reached] of [
    ["1/3", "1/3"],
    ["w^(1/3)", "1/3"],
  ]) {
    await widget.getByRole("textbox").fill(typed);
    await button(widget, "Jump to it").click();
    await expect(value).toHaveAttribute("data-value", reached);
  }
  await expect(part(widget, "error")).toContainText("keep growing");
  await expectAccessible(page);
});

test("the tree zooms in without end", async ({ page, post }) => {
  const widget = await open(page, post, "number-tree");
  await button(widget, "Zoom in").evaluate(async (zoom) => {
    for (let i = 0; i < 100; i++) await zoom.click();
  });
  const stalks = await widget.locator(".node").evaluateAll((nodes) => nodes.map((node) => node.dataset.key));
  const days = stalks.map((stalk) => stalk.replace(/(.)\^(\d+)/g, (_, edge, count) => edge.repeat(count)).length);
  expect(new Set(days)).toEqual(new Set([99, 100, 101, 102, 103, 104]));
});

test("the calculator explains its results, and a refusal leaves its position", async ({ page, post }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const widget = await open(page, post, "surreal");
  await expect(part(widget, "value")).toHaveAttribute("data-value", "w-1");
  for (const [typed, shown] of [
    ["1/(w+1)", "As a series"],
    ["1/3", "{0, 1/4, 5/16, 21/64, … | 1/2, 3/8, 11/32, 43/128, …} = 1/3"],
    ["pi", "↗1↗2↗3↗4↘7/2↘13/4↘25/8↗51/16"],
    ["x^3 - w x + 1", "2 of size ω^(1/2)"],
    ["w > 10^100", "true"],
    ["2 + {1|0}", "At character 5"],
  ]) {
    await widget.getByRole("textbox", { name: "Formula" }).fill(typed);
    await button(widget, "Work out").click();
    await expect(widget.locator(".tool")).toContainText(shown);
    await expectAccessible(page);
  }
  expect(await position(widget)).toBe("w > 10^100");
  await button(widget, "Sursedenions").click();
  await expect(part(widget, "algebras").locator(".shown")).toHaveText("= 0");
  await expect(widget.locator(".units td")).toHaveCount(256);
  await expectAccessible(page);
});
