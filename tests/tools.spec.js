import { button, expect, expectAccessible, part, position, test } from "./fixtures.js";

test.use({ viewport: { width: 390, height: 800 }, contextOptions: { reducedMotion: "reduce" } });

async function open(page, post, name, attributes = "") {
  await post(`<coppice-${name} ${attributes}></coppice-${name}>`);
  return page.locator(`coppice-${name}`).first();
}

const field = (widget, name) => widget.getByRole("textbox", { name, exact: true });

async function enter(widget, name, text) {
  await field(widget, name).fill(text);
  await field(widget, name).press("Enter");
}

test.describe("the calculator", () => {
  test("shows every digit of a long result, at any width", async ({ page, post }) => {
    const widget = await open(page, post, "surreal", 'position="2^100"');
    const wrapped = part(widget, "value").locator(".wrapped");
    await expect(wrapped).toHaveText(String(2n ** 100n));
    expect(await wrapped.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
    await expectAccessible(page);
    await page.setViewportSize({ width: 900, height: 800 });
    await expect(part(widget, "value").locator("math")).toBeVisible();
    await expect(wrapped).toHaveCount(0);
    await enter(widget, "Formula", "10^1000");
    await expect(part(widget, "value")).toContainText("The middle 881 characters are not shown.");
    await page.setViewportSize({ width: 280, height: 800 });
    await enter(widget, "Formula", "x = 2^100");
    await expect(wrapped).toHaveText(`x = ${2n ** 100n}`);
    await enter(widget, "Formula", "1/(w+1000)");
    await expect(widget.locator(".section .wrapped")).toContainText("1000000000000");
  });

  test("takes its last result away when a formula is refused", async ({ page, post }) => {
    const widget = await open(page, post, "surreal", 'position="3/4"');
    await expect(part(widget, "value")).toContainText("This is exact.");
    await enter(widget, "Formula", "1/0");
    await expect(part(widget, "error")).toContainText("divides by zero");
    await expect(part(widget, "value")).toHaveText("");
    await expect(part(widget, "value")).not.toHaveAttribute("data-value");
    await expect(field(widget, "Plain text")).toHaveCount(0);
  });

  test("unfolds its own example by the product rule, and knows that pi = pi", async ({ page, post }) => {
    const widget = await open(page, post, "surreal");
    await button(widget, "3/4 × 3/2").click();
    await expect(widget.locator(".tool")).toContainText("xy = {xᴸy + xyᴸ − xᴸyᴸ");
    await button(widget, "(1/2) × (3/2)").first().click();
    await expect(part(widget, "value")).toHaveAttribute("data-value", "3/4");
    await expect(part(widget, "value")).toBeInViewport();
    await enter(widget, "Formula", "pi = pi");
    await expect(part(widget, "value")).toHaveAttribute("data-value", "true");
  });
});

test("an error's excerpt keeps 𝑛 whole", async ({ page, post }) => {
  const widget = await open(page, post, "surreal");
  await enter(widget, "Formula", "1 + 𝑛 + 𝑛");
  await expect(part(widget, "error").locator("mark")).toHaveText("𝑛");
  await expect(part(widget, "error").locator("code")).toHaveText("1 + 𝑛 + 𝑛");
});

test.describe("the tree", () => {
  test("follows the paths of pi, sqrt(2) and 3.14159, and says that it has not arrived", async ({ page, post }) => {
    const widget = await open(page, post, "number-tree");
    for (const [typed, reached] of [
      ["pi", "3217/1024"],
      ["sqrt(2)", "1449/1024"],
      ["3.14159", "3217/1024"],
    ]) {
      await enter(widget, "Number", typed);
      await expect(part(widget, "status")).toContainText(`The path to ${typed} is too long to show whole.`);
      await expect(part(widget, "value")).toHaveAttribute("data-value", reached);
    }
    await button(widget, "Next step").click();
    await expect(part(widget, "value")).toHaveAttribute("data-value", "6433/2048");
    await expectAccessible(page);
    await button(widget, "Left").click();
    await expect(part(widget, "status")).toHaveCount(0);
  });

  test("names ε, and its field follows a walk", async ({ page, post }) => {
    const widget = await open(page, post, "number-tree");
    await button(widget, "Right").click();
    await expect(field(widget, "Number")).toHaveValue("1");
    await button(widget, "Left for ever").click();
    await expect(field(widget, "Number")).toHaveValue("1/w");
    await expect(widget.locator(".node.chosen")).toHaveText("ε");
    await expect(part(widget, "value")).toContainText("ε (epsilon) is 1/ω.");
  });

  test("shows all of a long value", async ({ page, post }) => {
    const widget = await open(page, post, "number-tree", 'position="1/2^100"');
    await expect(part(widget, "value").locator(".wrapped")).toHaveText(`1/${2n ** 100n}`);
    await button(widget, "Up").click();
    await expect(part(widget, "value").locator(".wrapped")).toHaveText(`1/${2n ** 99n}`);
    await button(widget, "1/3").click();
    await expect(part(widget, "value").locator("math")).toBeVisible();
    await expect(part(widget, "value").locator(".wrapped")).toHaveCount(0);
  });

  test.describe("on a touch screen", () => {
    test.use({ hasTouch: true });

    test("is dragged sideways by a finger, and lets an upward swipe scroll the page", async ({ page, post }) => {
      await post(`<coppice-number-tree></coppice-number-tree><p>${"More of the post. ".repeat(400)}</p>`);
      const node = (stalk) => page.locator(`.node[data-key="${stalk}"] .reach`);
      const touches = await page.context().newCDPSession(page);
      const swipe = async ([x, y], [across, down]) => {
        const send = (type, share) =>
          touches.send("Input.dispatchTouchEvent", {
            type,
            touchPoints: [{ x: x + across * share, y: y + down * share, radiusX: 14, radiusY: 14 }],
          });
        await send("touchStart", 0);
        for (let step = 1; step <= 12; step++) await send("touchMove", step / 12);
        await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      };
      await node("l").tap({ force: true });
      await expect(part(page, "value")).toHaveAttribute("data-value", "1");
      await expect(node("l^6")).toHaveCount(0);
      await swipe([340, 140], [-300, 0]);
      await expect(node("l^6")).toHaveCount(1);
      await expect(part(page, "value")).toHaveAttribute("data-value", "1");
      await swipe([200, 240], [0, -200]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    });
  });
});

test.describe("the closure tool", () => {
  test("closes typed numbers under the operation that is pressed", async ({ page, post }) => {
    const widget = await open(page, post, "closure", 'position="subtract 12, 20"');
    await enter(widget, "Starting numbers", "21, 34");
    await expect(part(widget, "value")).toContainText("the set is every integer");
    await expect(button(widget, "Subtract")).toHaveAttribute("aria-pressed", "true");
    expect(await position(widget)).toBe("subtract 21, 34");
    await enter(widget, "Starting numbers", "21, x");
    await expect(part(widget, "error").locator("mark")).toHaveText("x");
    await expect(part(widget, "board")).toHaveCount(0);
  });

  test("keeps typed numbers when Subtract is pressed, and gives a short sum", async ({ page, post }) => {
    const widget = await open(page, post, "closure", 'position="add 3, 5"');
    await field(widget, "Starting numbers").fill("9, 12");
    await button(widget, "Subtract").click();
    await expect.poll(() => position(widget)).toBe("subtract 9, 12");
    await expect(part(widget, "value")).toContainText("is 3, and the set is every multiple of it");
    await part(widget, "board").locator('[data-key="21"]').click();
    await expect(part(widget, "status")).toContainText("21 is in the set: it is 9 + 12.");
    await enter(widget, "Any other number", "2y");
    await expect(part(widget, "error").locator("code")).toHaveText("2y");
    await expect(part(widget, "board")).toBeVisible();
  });

  test("keeps the keyboard's place while numbers are picked", async ({ page, post }) => {
    const widget = await open(page, post, "closure", 'position="3"');
    await button(widget, "Pick numbers").click();
    await button(widget, "5, not in the set").press("Enter");
    await expect(button(widget, "5, a starting number")).toBeFocused();
  });
});

test.describe("the tester", () => {
  test("claims nothing and draws no map once it is stopped", async ({ page, post }) => {
    const held = [];
    await page.context().route(/tools_engine.*\.wasm/, (route) => held.push(route));
    await post(`<coppice-conjecture position="n < 50"></coppice-conjecture><coppice-surreal></coppice-surreal>`);
    const widget = page.locator("coppice-conjecture");
    await button(widget, "Test").click();
    await button(widget, "Stop").click();
    await expect(widget.locator(".verdict")).toHaveText(/^Stopped\..* no verdict\.$/);
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    // The calculator shares the engine, so its second answer comes after any that the tester was still owed.
    const calculator = page.locator("coppice-surreal");
    await expect(part(calculator, "value")).toHaveAttribute("data-value", "w-1");
    await enter(calculator, "Formula", "2");
    await expect(part(calculator, "value")).toHaveAttribute("data-value", "2");
    await expect(widget.locator(".survey")).toHaveCount(0);
    await expect(widget.locator(".verdict")).toContainText("no verdict");
  });

  test("does not call an empty range evidence", async ({ page, post }) => {
    const widget = await open(page, post, "conjecture", 'up-to="1" position="minturns > 0"');
    await button(widget, "Test").click();
    await expect(widget.locator(".verdict")).toContainText("nothing was checked");
  });

  test("says what its variables and operators mean", async ({ page, post }) => {
    const widget = await open(page, post, "conjecture");
    await expect(widget.getByText("The number of turns in the shortest game from n.")).toBeVisible();
    await widget.getByRole("combobox", { name: "About" }).fill("triangle");
    await expect(widget.getByText("The numbers of grooves")).toBeVisible();
    await widget.getByText("What the operators mean").click();
    await expect(widget.getByText("5 xor 3 = 6")).toBeVisible();
  });

  test("has axes on its map, and marks the square that is tapped", async ({ page, post }) => {
    const widget = await open(page, post, "conjecture", 'family="pairs" position="largestgap < 2*a"');
    await button(widget, "Test").click();
    await expect(widget.locator("coppice-closure").getByRole("img")).toBeVisible();
    const square = button(widget, "4,7: fails");
    await square.click();
    await expect(widget.locator(".survey [aria-current]")).toHaveAccessibleName("4,7: fails");
    await expect(widget.getByText("At 4,7 it fails: a = 4, largestgap = 17.")).toBeInViewport();
    await expect(widget.locator(".axis")).toHaveText(["b", "a"]);
    const [across, up] = [".tick:not(.row):text-is('4')", ".tick.row:text-is('7')"].map((tick) => widget.locator(tick));
    expect((await across.boundingBox()).x).toBeCloseTo((await square.boundingBox()).x, 0);
    expect((await up.boundingBox()).y).toBeCloseTo((await square.boundingBox()).y, 0);
    await expectAccessible(page);
  });

  test("keeps its family when it leaves the page and comes back", async ({ page, post }) => {
    const widget = await open(page, post, "conjecture");
    await widget.getByText("Other claims to try").click();
    await button(widget, "pairs: largestgap < 2*a").click();
    await widget.evaluate(async (element) => {
      element.remove();
      await new Promise((resolve) => setTimeout(resolve, 50));
      document.querySelector("main").append(element);
    });
    await button(widget, "Test").click();
    await expect(widget.locator(".verdict")).toHaveText("False. The smallest counterexample is 3,5.");
  });
});
