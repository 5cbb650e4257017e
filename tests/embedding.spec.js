import { readFileSync } from "node:fs";
import { BUILD } from "../dist/runner.js";
import { button, dist, events, expect, expectAccessible, move, part, playByHints, position, test } from "./fixtures.js";

const tag = (attributes, inside = "") => `<coppice-hackenbush ${attributes}>${inside}</coppice-hackenbush>`;
const solved = tag('position="rl" mode="explore"');
const strict = (origin, workers) =>
  `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; worker-src ${workers}`;
const expectSolved = (page) => expect(part(page, "value")).toHaveAttribute("data-value", "-1/2");

test("it plays under a strict policy, and violates nothing", async ({ page, post, site }) => {
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await post(tag('position="ll + r"'), { policy: strict(site.origin, `blob: ${site.origin}`) });
  await playByHints(page.locator("coppice-hackenbush"));
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/play\.html/);
  expect(page.workers()).toHaveLength(1);
  expect(complaints.filter((text) => !text.includes("favicon"))).toEqual([]);
});

test("it plays where workers are forbidden", async ({ page, post, site }) => {
  await post(tag('position="ll + r"'), { policy: strict(site.origin, "'none'") });
  await playByHints(page.locator("coppice-hackenbush"));
  expect((await events(page)).at(-1)).toEqual({ name: "end", winner: "left" });
  expect(page.workers()).toHaveLength(0);
});

test.describe("a bad host or cache", () => {
  const script = (response, text) => response.writeHead(200, { "Content-Type": "text/javascript" }).end(text);
  const engine = (work) => `export const BUILD = "${BUILD}";
    const memory = new WebAssembly.Memory({ initial: 1 });
    export default () => ({ memory });
    export const start = () => ({ work() { ${work} } });`;
  const faults = {
    "serves WebAssembly with the wrong type": (path, response) =>
      path.endsWith(".wasm") &&
      response.writeHead(200, { "Content-Type": "text/plain" }).end(readFileSync(`${dist}/${path}`)),
    "gives a worker of another release": (path, response) =>
      path === "worker.js" && script(response, 'postMessage({ build: "old" })'),
    "gives a worker that never speaks": (path, response) => path === "worker.js" && script(response, ""),
    "gives an engine that traps": (path, response) =>
      path === "light_engine.js" && script(response, engine("throw new WebAssembly.RuntimeError()")),
    "gives an engine that hangs": (path, response) =>
      path === "light_engine.js" && script(response, engine("for (;;);")),
    "gives an engine that takes more and more memory": (path, response) =>
      path === "light_engine.js" &&
      script(response, engine("if (memory.buffer.byteLength < 400 << 20) memory.grow(1000)")),
  };
  for (const [name, tamper] of Object.entries(faults)) {
    test(`that ${name} is survived`, async ({ page, post, site }) => {
      site.tamper = tamper;
      await post(solved);
      await expect(part(page, "value")).toHaveAttribute("data-value", "-1/2", { timeout: 60_000 });
    });
  }

  test("that lacks the engine leaves a playable board and an error", async ({ page, post, site }) => {
    site.tamper = (path, response) => path.startsWith("light_engine_bg") && response.writeHead(404).end();
    await post(solved);
    await expect(part(page, "error")).toContainText("404");
    await move(page, 1).click();
    expect(await position(page.locator("coppice-hackenbush"))).toBe("r");
  });

  test("that lacks the bundle leaves the fallback and an error", async ({ page, post, site }) => {
    site.tamper = (path, response) => /^light(_bg)?\./.test(path) && response.writeHead(404).end();
    await post(tag("", "A picture"));
    await expect(part(page, "error")).toContainText("could not be loaded");
    await expect(page.getByText("A picture")).toBeVisible();
  });
});

test("the host's styles do not reach in, and nothing outside changes", async ({ page, post, site }) => {
  const head = `<script type="module" src="${site.url}coppice.js?twice"></script><style>
    html { font-size: 4px } main { display: flex; font: italic 900 40px/5 monospace; letter-spacing: 9px; white-space: pre; direction: rtl }
    svg, path, button, p { display: none !important }</style>`;
  await post(solved, { head });
  await expectSolved(page);
  await move(page, 1).click();
  const headline = page.locator(".headline");
  for (const [property, value] of Object.entries({
    "font-family": "monospace",
    "font-size": "17px",
    "letter-spacing": "normal",
    "font-style": "normal",
  })) {
    await expect(headline).toHaveCSS(property, value);
  }
  expect((await headline.boundingBox()).width).toBeGreaterThan(1000);
  expect(await page.evaluate(() => [document.body.innerHTML, document.adoptedStyleSheets.length])).toEqual([
    `<main>${solved}</main>`,
    0,
  ]);
});

test("it follows the page's background, and takes a theme", async ({ page, post }) => {
  const head =
    "<style>.night { background: oklch(20% 0 0) } .night * { --coppice-left: rgb(1, 2, 3) } ::part(status) { opacity: 0.9 }</style>";
  await page.emulateMedia({ colorScheme: "dark" });
  await post(solved, { head });
  await expect(page.locator(".headline")).toHaveCSS("color", "rgb(38, 36, 31)");
  await page.evaluate(() => document.body.classList.add("night"));
  await expect(page.locator(".headline")).toHaveCSS("color", "rgb(235, 232, 224)");
  await expect(page.locator(".stroke.left")).toHaveCSS("stroke", "rgb(1, 2, 3)");
  await expect(part(page, "status")).toHaveCSS("opacity", "0.9");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".fill.text").first()).toHaveCSS("fill", "rgb(38, 36, 31)");
  await expect(part(page, "controls")).toBeHidden();
});

test("forty widgets share a worker, start as they near the screen, and never move the text", async ({ page, post }) => {
  const modes = ["explore", "play", "figure", "pair"];
  const widgets = Array.from({ length: 40 }, (_, i) =>
    tag(`position="${i === 4 ? "oops" : `l^${i}r`}" mode="${modes[i % 4]}" caption="Figure ${i}"`),
  );
  await post(widgets.join("<p>Text.</p>"));
  const all = page.locator("coppice-hackenbush");
  await expect(part(all.first(), "value")).toHaveAttribute("data-value", "-1");
  await expect(all.nth(9).locator("svg")).toHaveCount(0);
  const tops = () => all.evaluateAll((elements) => elements.map((element) => element.offsetTop));
  const before = await tops();
  for (let i = 0; i < 40; i++) {
    await all.nth(i).scrollIntoViewIfNeeded();
    await expect(part(all.nth(i), "board")).toBeVisible();
  }
  await expect(part(all.nth(36), "value")).toHaveAttribute("data-value", "71/2");
  expect(await tops()).toEqual(before);
  await expect(part(page, "error")).toHaveCount(1);
  await expect(part(all.nth(4), "error")).toContainText("“o”");
  expect(page.workers()).toHaveLength(1);
});

test("a moved widget keeps its game, and a removed one frees what it held", async ({ page, post }) => {
  await post(tag('position="lrl" mode="pair"'));
  const widget = await page.locator("coppice-hackenbush").elementHandle();
  await widget.evaluate((element) => document.body.prepend(element));
  await move(page, 2).click();
  await widget.evaluate((element) => document.body.append(element));
  await move(page, 1).click();
  await button(page, "Undo").click();
  await expect(page.locator(".picture")).toHaveCount(1);

  await widget.evaluate((element) => element.remove());
  await expect.poll(() => widget.evaluate((element) => element.shadowRoot.querySelector("svg"))).toBeNull();
  expect(await position(widget)).toBe("lr");
  await widget.evaluate((element) => document.body.append(element));
  await button(page, "Redo").click();
  expect(await position(widget)).toBe("l");
});

test("making and removing widgets does not grow the bundle's memory", async ({ page, post, site }) => {
  await post("");
  const cycle = async (url) => {
    for (let i = 0; i < 40; i++) {
      const element = Object.assign(document.createElement("coppice-hackenbush"), { position: "[lr]^100" });
      document.body.append(element);
      await element.load();
      element.remove();
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    const exported = Object.values(await (await import(`${url}light.js`)).default());
    return exported.find((own) => own instanceof WebAssembly.Memory).buffer.byteLength;
  };
  const warmed = await page.evaluate(cycle, site.url);
  expect(await page.evaluate(cycle, site.url)).toBeLessThanOrEqual(warmed + 2 * 65536);
});

test("a position set before the script arrives is used, and a listener may set another", async ({ page, post }) => {
  const early = `<script>const board = document.querySelector("coppice-hackenbush"); board.position = "ll";
    board.addEventListener("coppice-move", () => (board.position = "rl"))</script>`;
  await post(tag('mode="explore"') + early);
  await move(page, 1).click();
  await expectSolved(page);
  await expectAccessible(page);
});

test("the wheel scrolls the page from over a board", async ({ page, post }) => {
  await post(solved.repeat(4));
  await move(page, 0).first().hover();
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});
