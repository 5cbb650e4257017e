import { expect, move, part, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

test("after one visit, pages that were never opened work with no network @release", async ({ page, site }) => {
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.tamper = (_, response) => response.destroy();
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await page.getByRole("link", { name: "Nim", exact: true }).click();
  await move(page, "1to0").click();
  await expect(part(page, "status")).toContainText("Violet took");
  await page.goto(`${site.url}surreal.html#position=w*epsilon`);
  await expect(part(page.locator("coppice-surreal"), "value").first()).toHaveAttribute("data-value", "1");
  await page.goto(site.url);
  await expect(move(page.locator("#game"), 0)).toBeAttached();
});

for (const [name, answer] of [
  ["hangs", () => {}],
  ["answers 503", (response) => response.writeHead(503).end()],
]) {
  test(`the copy is used when the network ${name}, on a host that redirects pages @release`, async ({ page, site }) => {
    site.tamper = (path, response) =>
      path.endsWith(".html") && response.writeHead(308, { Location: path.slice(0, -5) }).end();
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.tamper = (_, response) => (answer(response), true);
    for (const address of ["nim.html", "nim"]) {
      await page.goto(site.url + address);
      await expect(move(page, "1to0")).toBeAttached();
    }
  });
}

test("a reader who is online gets the newest page, and not the copy @release", async ({ page, site }) => {
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.tamper = (path, response) =>
    path === "nim.html" && response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Newer</h1>");
  await page.goto(`${site.url}nim.html`);
  await expect(page.getByRole("heading")).toHaveText("Newer");
});

test("an embedded game registers nothing on its host @release", async ({ page, post, site }) => {
  await page.clock.install();
  for (const open of [
    () => post("<coppice-hackenbush></coppice-hackenbush>"),
    () => page.goto(`${site.url}embed.html`),
  ]) {
    await open();
    await expect(move(page, 0)).toBeAttached();
    await page.clock.runFor(10_000);
    const traces = async () => [...(await navigator.serviceWorker.getRegistrations()), ...(await caches.keys())].length;
    expect(await page.evaluate(traces)).toBe(0);
  }
  expect(site.fetched).not.toContain("offline.js");
});
