// The studio loses none of an author's work, and changes nothing that they did not mean.

import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, part, test } from "./fixtures.js";
import { desk, drag, names, open, panel, text, tool, upload, value } from "./studio.js";

const game = (studio, name) =>
  name === "Nim" ? studio.getByLabel("More games").selectOption(name) : button(studio.locator(".header"), name).click();
const name = (studio) => studio.getByLabel("Name of the drawing");

async function draw(studio, ...positions) {
  for (const position of positions) {
    await button(studio, "New").click();
    await text(studio).fill(position);
  }
}

/** Types over a field's text, one key at a time. */
async function retype(field, keys) {
  await field.click();
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(keys);
}

test("Nim has a form, is stored as a ruleset, and is embedded as a general game", async ({ page, site, post }) => {
  const studio = await open(page, site);
  await game(studio, "Nim");
  await retype(studio.getByLabel("Heap 2", { exact: true }), "12");
  await tool(studio, "Add a heap");
  await button(studio, "Remove heap 1").dblclick();
  await expect(text(studio)).toHaveValue("12,7,1");
  await expect(value(studio)).toHaveAttribute("data-value", "*10");
  await expectAccessible(page);
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"game":"game","ruleset":"nim"');

  await game(studio, "Sum");
  await text(studio).fill("subdivvy 12");
  await studio.getByLabel("Add a game").selectOption({ label: "Nim" });
  await expect(text(studio)).toHaveValue("subdivvy 12 + nim 12,7,1");

  await game(studio, "Nim");
  await studio.getByLabel("Mode").selectOption("explore");
  const snippet = studio.getByLabel("Snippet", { exact: true });
  await expect(snippet).toHaveValue(/<coppice-game game="nim" position="12,7,1" mode="explore">/);
  await post(await snippet.inputValue(), { script: false });
  await expect(part(page.locator("coppice-game"), "value")).toHaveAttribute("data-value", "*10");
});

test("a number is read whole, and a bad one is refused beside its field", async ({ page, site }) => {
  const studio = await open(page, site);
  await game(studio, "Chocolate");
  await retype(studio.getByLabel("x", { exact: true }), "12");
  await expect(text(studio)).toHaveValue("12,6,2");

  await game(studio, "SubDivvy");
  const start = studio.getByLabel("Start from");
  await retype(start, "1e");
  await expect(start).toHaveAttribute("aria-invalid", "true");
  await expect(start).toHaveAccessibleDescription(/The position keeps 68/);
  await expect(text(studio)).toHaveValue("68");
  await retype(start, "1,000");
  await expect(text(studio)).toHaveValue("1000");
  await tool(studio, "Undo");
  await expect(start).toHaveValue("68");
});

test("1e3 is a thousand", async ({ page, site }) => {
  const studio = await open(page, site);
  await game(studio, "SubDivvy");
  await retype(studio.getByLabel("Start from"), "1e3");
  await expect(text(studio)).toHaveValue("1000");
});

test("an edge that ends on the middle of another is joined to it", async ({ page, site }) => {
  const studio = await open(page, site);
  await drag(studio, [0, 0], [0, 2]);
  await tool(studio, "Violet");
  await drag(studio, [1, 2], [0.05, 1]);
  await expect(text(studio)).toHaveValue("@0,0l@0,1(r@1,2;l@0,2)");
  await expect(value(studio)).toHaveAttribute("data-value", "1");
});

test("a double click deletes one drawing, which can be restored after a reload", async ({ page, site }) => {
  const studio = await open(page, site, { blank: false });
  await draw(studio, "l", "lr", "lrr");
  await panel(studio, "Drawings");
  await button(studio, "Delete Hackenbush 3").dblclick({ delay: 60 });
  await expect(names(studio)).toHaveText(["Hackenbush 2", "Hackenbush"]);
  await button(studio, "Delete Hackenbush").click();

  await page.reload();
  await panel(studio, "Drawings");
  await expectAccessible(page);
  await button(studio, "Restore Hackenbush 3").click();
  await button(studio, "Undo delete").click();
  await expect(names(studio)).toHaveText(["Hackenbush 3", "Hackenbush 2", "Hackenbush"]);

  await button(studio, "Delete Hackenbush").click();
  await button(studio, "Erase these…").click();
  await button(studio, "Erase for good").click();
  await expect(button(studio, "Undo delete")).toBeDisabled();
});

test("a double click removes one selection, or one part of a sum", async ({ page, site }) => {
  const studio = await open(page, site);
  await text(studio).fill("@0,0l@0,1r@0,2");
  await tool(studio, "Select");
  await drag(studio, [0, 1.5]);
  await button(desk(studio), "Delete").dblclick({ delay: 60 });
  await expect(text(studio)).toHaveValue("@0,0l@0,1");
  await game(studio, "Sum");
  await text(studio).fill("nim 1 + nim 2 + nim 3");
  await button(studio, "Remove game 1").dblclick({ delay: 60 });
  await expect(text(studio)).toHaveValue("nim 2 + nim 3");
});

test("a name that is taken gets a number, but not while it is being typed", async ({ page, site }) => {
  const studio = await open(page, site, { blank: false });
  await draw(studio, "l", "lr");
  await retype(name(studio), "Hackenbush tree");
  await expect(name(studio)).toHaveValue("Hackenbush tree");
  await retype(name(studio), "Hackenbush");
  await expect(part(studio, "notice")).toContainText("saved as “Hackenbush 2”");
  await name(studio).press("Enter");
  await expect(name(studio)).toHaveValue("Hackenbush 2");
});

test("a backup keeps its dates, and takes no name that is in use", async ({ page, site }) => {
  const studio = await open(page, site);
  await text(studio).fill("lr");
  await panel(studio, "Drawings");
  const backup = { version: 1, name: "Hackenbush", game: "hackenbush", position: "l", saved: Date.UTC(2020, 5, 15) };
  const drawings = [backup, { ...backup, position: 7 }];
  await upload(studio, JSON.stringify({ format: "coppice-drawings", version: 1, drawings }));
  await expect(part(studio, "panel")).toContainText("Drawing 2 was left out: the field “position” must be text.");
  await expect(names(studio)).toHaveText(["Hackenbush", "Hackenbush 2"]);
  await expect(studio.locator(".drawings li").last()).toContainText("2020");
});

test("switching game or panel keeps the open drawing, its history and Ask’s fields", async ({ page, site }) => {
  const studio = await open(page, site, { blank: false });
  await draw(studio, "lr", "rl");
  await panel(studio, "Drawings");
  await names(studio).getByText("Hackenbush", { exact: true }).click();
  await panel(studio, "Ask");
  await studio.getByLabel("Value", { exact: true }).fill("3/8");
  await button(studio, "Find").click();
  await studio.getByLabel("Position B").fill("rrl");

  await panel(studio, "Embed");
  await game(studio, "Chocolate");
  await game(studio, "Hackenbush");
  await panel(studio, "Ask");
  await expect(text(studio)).toHaveValue("lr");
  await expect(button(desk(studio), "Undo")).toBeEnabled();
  await expect(studio.getByLabel("Value", { exact: true })).toHaveValue("3/8");
  await expect(studio.getByLabel("Position B")).toHaveValue("rrl");
  await expect(button(studio, "Add to the drawing")).toBeVisible();
});

test("the notice of unsaved work stays for as long as the work is unsaved", async ({ page, site }) => {
  const studio = await open(page, site);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await text(studio).fill("lrr");
  await button(studio, "New").click();
  await game(studio, "Chocolate");
  await expect(part(studio, "notice")).toContainText("Not saved");
  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await text(studio).fill("1,1,1");
  await expect(part(studio, "notice")).toHaveText("");
});

test("Ctrl+Z undoes after a click on any button", async ({ page, site }) => {
  const studio = await open(page, site);
  await drag(studio, [0, 0], [0, 1]);
  await tool(studio, "Swap");
  await page.keyboard.press("Control+z");
  await expect(text(studio)).toHaveValue("@0,0l@0,1");
  await page.keyboard.press("Control+Shift+z");
  await expect(text(studio)).toHaveValue("@0,0r@0,1");
  await game(studio, "Nim");
  await tool(studio, "Remove heap 3");
  await page.keyboard.press("Control+z");
  await expect(text(studio)).toHaveValue("3,5,7");
});

test("the first change asks for lasting storage, and a reminder stays until an export", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => Boolean(++window.asked);
  });
  const studio = await open(page, site);
  await expect(part(studio, "reminder")).toHaveText("");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await draw(studio, "l", "lr");
  expect(await page.evaluate(() => window.asked)).toBe(1);
  const [download] = await Promise.all([page.waitForEvent("download"), button(studio, "Export a copy").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).drawings).toHaveLength(2);
  await expect(part(studio, "reminder")).toHaveText("Saved as drawings.json.");
  await text(studio).fill("lrr");
  await expect(button(studio, "Export a copy")).toBeVisible();
});

test("a studio that leaves the page and returns carries on, and reports each change", async ({ page, post }) => {
  await post(`<coppice-studio game="nim" position="2,3"></coppice-studio>`);
  const studio = page.locator("coppice-studio");
  await expect(text(studio)).toHaveValue("2,3");
  await studio.evaluate((element) => element.addEventListener("coppice-change", (e) => (window.changed = e.detail)));
  await tool(studio, "Add a heap");
  await expect.poll(() => page.evaluate(() => window.changed)).toEqual({ game: "nim", position: "2,3,1" });
  await studio.getByLabel("Heap 1", { exact: true }).click();
  await studio.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 100));
    document.body.append(element);
  });
  await expect(text(studio)).toHaveValue("2,3,1");
});

for (const [width, height] of [
  [360, 640],
  [1280, 640],
]) {
  test(`the value is on the screen on arrival, at ${width} by ${height}`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    const studio = await open(page, site, { blank: false });
    await expect(value(studio)).toHaveAttribute("data-value");
    await expect(value(studio)).toBeInViewport({ ratio: 1 });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a finger scrolls over the bar, and sizes it only by a handle", async ({ page, site }) => {
    const studio = await open(page, site);
    await game(studio, "Chocolate");
    const device = await page.context().newCDPSession(page);
    async function swipe(x, y, down) {
      for (let step = 0; step <= 8; step++) {
        const touchPoints = [{ x, y: y + (down * step) / 8, radiusX: 14, radiusY: 14 }];
        await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const handle = await studio.locator(".sized .wins", { hasText: "y" }).boundingBox();
    await swipe(handle.x + handle.width / 2, handle.y + handle.height / 2, 200);
    await expect(text(studio)).toHaveValue("4,0,2");
    await tool(studio, "Undo");

    const bar = await studio.locator(".sized").boundingBox();
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(bar.x + bar.width / 2, bar.y + bar.height / 2, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    await expect(text(studio)).toHaveValue("4,6,2");
  });
});
