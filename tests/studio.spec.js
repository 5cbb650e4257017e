import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, part, position, test } from "./fixtures.js";
import { desk, drag, names, onScreen, open, panel, text, tool, upload, value } from "./studio.js";

const ARCH = ":G@0,0l@0,1r~0.5@1,1l:G@1,0";

test("a cycle that is drawn survives a reload, and its snippet shows it on another origin", async ({
  page,
  site,
  post,
}) => {
  const studio = await open(page, site);
  await drag(studio, [0, 0], [0, 1]);
  await expect(value(studio)).toHaveAttribute("data-value", "1");
  await tool(studio, "Violet");
  await drag(studio, [0, 1], [0.5, 1.5], [1, 1]);
  await tool(studio, "Green");
  await drag(studio, [1, 1], [1, 0]);
  await expect(text(studio)).toHaveValue(ARCH);

  await page.reload();
  await expect(text(studio)).toHaveValue(ARCH);
  await expect(value(studio)).toHaveAttribute("data-value", "1");
  await studio.getByLabel("Mode").selectOption("explore");
  const field = studio.getByLabel("Snippet", { exact: true });
  await expect(field).toHaveValue(/mode="explore"/);
  const curves = (board) =>
    board.locator(".animated .stroke").evaluateAll((all) => all.map((path) => path.getAttribute("d")));
  await part(studio, "preview").scrollIntoViewIfNeeded();
  await expect.poll(() => curves(part(studio, "preview"))).toHaveLength(3);
  const drawn = await curves(part(studio, "preview"));

  await post(await field.inputValue(), { script: false });
  const widget = page.locator("coppice-hackenbush");
  await expect(part(widget, "value")).toHaveAttribute("data-value", "1");
  expect([await position(widget), await curves(widget)]).toEqual([ARCH, drawn]);
});

test("every tool changes the drawing, and undo takes each change back", async ({ page, site }) => {
  const studio = await open(page, site);
  const steps = [
    [() => drag(studio, [0, 0], [0, 1]), "@0,0l@0,1"],
    [() => drag(studio, [0, 1], [0, 1.8], [0, 1]), "@0,0l:A@0,1l~0.8:A"],
    [() => tool(studio, "Violet").then(() => drag(studio, [0, 0.5])), "@0,0r:A@0,1l~0.8:A"],
    [() => tool(studio, "Move").then(() => drag(studio, [0, 0], [-1, 0])), "@-1,0r:A@0,1l~0.8:A"],
    [() => drag(studio, [-0.5, 0.5], [-0.71, 0.71]), "@-1,0r~0.3:A@0,1l~0.8:A"],
    [() => tool(studio, "Mirror"), "@0,0r~-0.3:A@-1,1l~0.8:A"],
    [() => tool(studio, "Swap"), "@0,0l~-0.3:A@-1,1r~0.8:A"],
    [() => tool(studio, "Erase").then(() => drag(studio, [-0.29, 0.71])), ";@-1,1r~0.8@-1,1"],
    [() => tool(studio, "Clear"), ""],
  ];
  for (const [act, drawn] of steps) {
    await act();
    await expect(text(studio)).toHaveValue(drawn);
  }
  for (const [, drawn] of steps.slice(0, -1).reverse()) {
    await tool(studio, "Undo");
    await expect(text(studio)).toHaveValue(drawn);
  }
  await tool(studio, "Redo");
  await expect(text(studio)).toHaveValue(steps[1][1]);
});

test("the value follows the pen, for each piece too, and a loose edge waits for the ground", async ({ page, site }) => {
  const studio = await open(page, site);
  await text(studio).fill("@0,0l@0,1r@0,2");
  await drag(studio, [1.5, 1], [1.5, 2]);
  await expect(studio.locator(".strokes .loose")).toHaveCount(1);
  expect(await position(studio)).toBe("@0,0l@0,1r@0,2");
  const [from, to] = await onScreen(studio, [
    [1.5, 0],
    [1.5, 1],
  ]);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await expect(value(studio)).toHaveAttribute("data-value", "5/2");
  await expect(part(studio, "pieces").locator("text")).toHaveText(["1/2", "2"]);
  await page.mouse.up();

  await panel(studio, "Why");
  await expect(part(studio, "rule")).toContainText("1/2 + 2 = 5/2");
});

test("a mistake in the text is named, and the drawing and the text both outlast a reload", async ({ page, site }) => {
  const studio = await open(page, site);
  await text(studio).fill("l(r;rl)");
  await text(studio).fill("l(r;rl) + x");
  for (const again of [true, false]) {
    await expect(part(desk(studio), "error")).toContainText("At character 11");
    await expect(text(studio)).toHaveValue("l(r;rl) + x");
    await expect(studio.locator(".strokes > g")).toHaveCount(4);
    if (again) await page.reload();
  }
});

test("the keyboard alone draws, and the cursor is spoken", async ({ page, site }) => {
  const studio = await open(page, site);
  await part(studio, "canvas").focus();
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(text(studio)).toHaveValue("@0,0l:A@0,1l:A");
  await page.keyboard.press("p");
  await expect(desk(studio).locator(".spoken")).toHaveText("Green edge at 0, height 0.5.");
  await page.keyboard.press("Delete");
  await expect(studio.locator(".strokes .loose")).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await expect(value(studio)).toHaveAttribute("data-value", "2");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a finger draws from the ground, and scrolls from the empty sky", async ({ page, site }) => {
    const studio = await open(page, site);
    const device = await page.context().newCDPSession(page);
    async function swipe(...places) {
      const [[x, y], [toX, toY]] = await onScreen(studio, places);
      for (let step = 0; step <= 8; step++) {
        const touchPoints = [{ x: x + ((toX - x) * step) / 8, y: y + ((toY - y) * step) / 8 }];
        await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await swipe([0, 0], [0, 2]);
    await expect(text(studio)).toHaveValue("@0,0l@0,2");
    const scrolled = await page.evaluate(() => scrollY);
    await swipe([2, 1], [2, 3]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    await expect(text(studio)).toHaveValue("@0,0l@0,2");
  });

  test("taps draw, and every room is accessible", async ({ page, site }) => {
    const studio = await open(page, site);
    for (const place of await onScreen(studio, [
      [0.1, -0.1],
      [1, 1],
    ]))
      await page.touchscreen.tap(...place);
    await expect(text(studio)).toHaveValue("@0,0l@1,1");
    for (const [game, room] of [
      ["Hackenbush", "Why"],
      ["Chocolate", "Embed"],
      ["SubDivvy", "Ask"],
      ["Make It More", "Drawings"],
      ["Sum", "Why"],
    ]) {
      await button(studio.locator(".header"), game).click();
      await panel(studio, room);
      await expect(value(studio)).not.toHaveAttribute("aria-busy");
      await expectAccessible(page);
    }
  });
});

test("a bar is sized by dragging, and the other games by their forms", async ({ page, site }) => {
  const studio = await open(page, site);
  await button(studio, "Chocolate").click();
  const handle = await studio.locator(".sized .wins", { hasText: "y" }).boundingBox();
  await page.mouse.move(handle.x + handle.width / 2, handle.y + handle.height / 2);
  await page.mouse.down();
  await page.mouse.move(handle.x, handle.y + 400, { steps: 8 });
  await page.mouse.up();
  await expect(text(studio)).toHaveValue("4,0,2");
  await tool(studio, "Undo");
  await studio.getByLabel("x", { exact: true }).fill("1");
  await expect(text(studio)).toHaveValue("1,3,2");

  await button(studio, "SubDivvy").click();
  await studio.getByLabel("Start from").fill("40");
  await expect(value(studio)).toHaveAttribute("data-value", "*3");
  await button(studio, "Make It More").click();
  await tool(studio, "4");
  await studio.getByLabel("Columns", { exact: true }).fill("5");
  await expect(text(studio)).toHaveValue("columns/5 4");
  await button(studio, "Sum").click();
  await studio.getByLabel("Add a game").selectOption({ label: "SubDivvy" });
  await tool(studio, "Remove game 1");
  await tool(studio, "Remove game 1");
  await expect(text(studio)).toHaveValue("subdivvy 12 + subdivvy 40");
});

test("a value gives a position, and two positions are compared and played", async ({ page, site }) => {
  const studio = await open(page, site);
  await panel(studio, "Ask");
  const find = async (wanted) => {
    await studio.getByLabel("Value", { exact: true }).fill(wanted);
    await button(studio, "Find").click();
  };
  await find("{1|-1}");
  await expect(part(studio, "found")).toContainText("no Hackenbush position is hot");
  await find("ω − 1");
  await expect(part(part(studio, "found"), "value")).toHaveAttribute("data-value", "w-1");
  await find("3/4 + ↑");
  await button(studio, "Add to the drawing").click();
  await expect(value(studio)).toHaveAttribute("data-value", "3/4^");
  await button(studio, "Use the drawing as A").click();
  await expect(part(studio, "verdict")).toContainText("A is greater");
  await button(studio, "Play A − B").click();
  await studio.locator(".room .play").scrollIntoViewIfNeeded();
  await expect(studio.locator(".room .play .animated > g")).toHaveCount(9);
});

test.describe("saved drawings", () => {
  const VERSION_1 = readFileSync(new URL("stored/drawings-1.json", import.meta.url), "utf8");

  test("two tabs that change one drawing keep both versions", async ({ page, site, context }) => {
    const first = await open(page, site);
    await text(first).fill("lr");
    const second = await open(await context.newPage(), site, { blank: false });
    await text(second).fill("lrr");
    await text(first).fill("lrl");
    await expect(part(first, "notice")).toContainText("changed in another tab");
    await panel(second, "Drawings");
    await expect(names(second)).toHaveText(["Hackenbush (copy)", "Hackenbush"]);
    for (const [studio, kept] of [
      [first, "lrl"],
      [second, "lrr"],
    ]) {
      await studio.page().reload();
      await expect(text(studio)).toHaveValue(kept);
    }
  });

  test("a full store is reported, and the work outlasts a reload", async ({ page, site }) => {
    const studio = await open(page, site);
    await page.evaluate(() => {
      for (let size = 1 << 23; size; size >>= 1) {
        try {
          localStorage.setItem(size, "x".repeat(size));
        } catch {
          continue;
        }
      }
    });
    await text(studio).fill("lrr");
    await expect(part(studio, "notice")).toContainText("store is full");
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await expect(text(studio)).toHaveValue("lrr");
    await page.evaluate(() => localStorage.clear());
    await text(studio).fill("lrrl");
    expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"lrrl"');
  });

  test("a forbidden store is reported, and the work can still be exported", async ({ page, site }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
    const studio = await open(page, site);
    await text(studio).fill("lrr");
    await expect(part(studio, "notice")).toContainText("forbids storing");
    await panel(studio, "Drawings");
    const [download] = await Promise.all([page.waitForEvent("download"), button(studio, "Export all").click()]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8")).drawings).toMatchObject([{ position: "lrr" }]);
    expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
  });

  test("a file of version 1 opens whole, and a damaged one changes nothing", async ({ page, site }) => {
    const studio = await open(page, site);
    const news = studio.locator(".room [role=status]");
    await panel(studio, "Drawings");
    await upload(studio, `\ufeff${VERSION_1}`);
    await expect(news).toContainText("Imported: 2.");
    for (const [content, said] of [
      [VERSION_1, "Imported: 0. Already here: 2."],
      [VERSION_1.slice(0, 200), "Nothing was imported: it is damaged"],
      [VERSION_1.replace('"version": 1', '"version": 2'), "a later release"],
      [VERSION_1.replace('"game": "chocolate"', '"game": 7'), "Drawing 2 was left out"],
    ]) {
      await upload(studio, content);
      await expect(news).toContainText(said);
      await expect(names(studio)).toHaveCount(2);
    }
    await button(studio, "Delete <b>Arch</b>").click();
    await button(studio, "Undo delete").click();
    await names(studio).getByText("<b>Arch</b>").click();
    await expect(text(studio)).toHaveValue(`${ARCH} + ;@2,1e@2,2`);
    await panel(studio, "Embed");
    await expect(part(studio, "preview")).toHaveAttribute("caption", "Who wins?");
  });
});
