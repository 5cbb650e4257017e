// The calculator for game values.

import { readFileSync } from "node:fs";
import { button, events, expect, expectAccessible, part, playByHints, position, test } from "./fixtures.js";

const field = (page) => page.getByRole("textbox", { name: "A value, a sum, a comparison or a position" });
const measure = (page, name) => page.locator(`[data-measure="${name}"]`);

async function enter(page, line) {
  await field(page).fill(line);
  await field(page).press("Enter");
}

test("a named position is used in later lines, which survive a mistake and a reload", async ({ page, site }) => {
  await page.goto(`${site.url}value.html`);
  const tool = page.locator("coppice-value");
  await button(tool, "Remove {{4|2}, 1 | -1, {0|-3}}").click();
  await expect(part(tool, "value")).toHaveCount(0);
  await enter(page, "D = domineering 2x2");
  await expect(field(page)).toHaveValue("");
  await enter(page, "D + {3|0}");
  await expect(measure(page, "Temperature")).toHaveText("3/2");
  await enter(page, "D + Q");
  await expect(part(tool, "error")).toContainText("At character 5: “Q” has no value");
  await expect(field(page)).toHaveValue("D + Q");
  await enter(page, "D < 2");
  await expect(part(tool, "value").last()).toContainText("True. The first is less than the second.");
  await page.reload();
  await expect(part(tool, "value")).toHaveCount(3);
  expect(await position(tool)).toBe("D = domineering 2x2; D + {3|0}; D < 2");
  await button(tool, "D = domineering 2x2").click();
  await expect(measure(page, "Temperature")).toHaveText("1");
  await expectAccessible(page);
});

test("the simplification goes a step at a time", async ({ page, post }) => {
  await post('<coppice-value position="{^, -1 | ^}"></coppice-value>');
  await button(page, "Simplify").click();
  await expect(page.locator(".step")).toContainText("Green’s option −1 is dominated by ↑");
  await button(page, "Next").click();
  await expect(page.locator(".step")).toContainText("Green’s option ↑ is reversible through ∗");
  await button(page, "Next").click();
  await expect(page.locator(".step")).toContainText("{0 | ↑} is the canonical form");
  await expect(measure(page, "Atomic weight")).toHaveText("2");
  await expectAccessible(page);
});

test("the slider cools the game, and the thermograph is saved as it is shown", async ({ page, post }) => {
  await post('<coppice-value position="{{4|2}|-1}"></coppice-value>');
  for (let notch = 0; notch < 4; notch++) await page.getByRole("slider", { name: "Tax" }).press("ArrowRight");
  await expect(page.locator(".cooled")).toHaveText("Cooled by 1, the game is {2∗|0}. Its stops are 2 and 0.");
  await button(page, "Show the options").click();
  await expect(part(page, "thermograph").locator("text", { hasText: /^4$/ })).toBeVisible();
  for (const [format, wanted] of Object.entries({ SVG: ">4</text>", TikZ: "\\begin{tikzpicture}" })) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, `Download ${format}`).click()]);
    expect(readFileSync(await file.path(), "utf8")).toContain(wanted);
  }
});

test("the lines can be played as a sum, and shared", async ({ page, post }) => {
  await post('<coppice-value position="{2|-2}; {1|0}"></coppice-value>');
  await button(page, "Play the sum of the lines").click();
  const game = page.locator("coppice-sum");
  await playByHints(game);
  await expect(part(game, "status")).toContainText("You win!");
  expect(await events(page)).toEqual([]);
  await page.locator(".tool > .section").last().getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/game=value/);
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(part(page, "value").last()).toHaveAttribute("data-value", "{1|0}");
});
