// Every wait ends.

import { readFileSync } from "node:fs";
import { button, dist, expect, move, part, playByHints, position, test } from "./fixtures.js";

const computerStarts = '<coppice-hackenbush position="ll + rr" first="right">A picture</coppice-hackenbush>';
const script = (response, text) => response.writeHead(200, { "Content-Type": "text/javascript" }).end(text);
const expectMoved = (page) => expect(part(page, "status")).toContainText("Violet cut");

const recoveries = {
  "when the reader tries again": (page) => button(page, "Try again").click(),
  "when the network returns": (page) => page.evaluate(() => dispatchEvent(new Event("online"))),
  "by itself": () => {},
};
for (const [when, recover] of Object.entries(recoveries)) {
  for (const [file, words] of [
    ["light_engine", "could not be downloaded"],
    ["light.js", "could not be loaded"],
    ["engines", "could not be loaded"],
  ]) {
    test(`a failed download of ${file} is told plainly, and mended ${when}`, async ({ page, post, site }) => {
      site.tamper = (path, response) => path.startsWith(file) && response.destroy();
      await post(computerStarts);
      await expect(part(page, "error")).toContainText(words);
      await expect(page.getByText(/thinking|TypeError/)).toHaveCount(0);
      site.tamper = () => false;
      await recover(page);
      await expectMoved(page);
      await expect(part(page, "error")).toHaveCount(0);
    });
  }
}

for (const file of ["light.js", "host.js", "runner.js", "light_engine.js"]) {
  test(`a stale ${file} in the cache is passed over`, async ({ page, post, site }) => {
    const stale = "export const BUILD = 'old', RELEASE = 'old', createRunner = () => {}; export default () => {}";
    site.tamper = (path, response) => path === file && script(response, stale);
    await post(computerStarts);
    await expectMoved(page);
  });
}

test("a worker that comes late takes the solving back from the page", async ({ page, post, site }) => {
  let arrive;
  site.tamper = (path, response) =>
    path === "worker.js" && (arrive = () => script(response, readFileSync(`${dist}/${path}`)));
  await page.addInitScript(() => {
    window.orders = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order) {
      window.orders++;
      postMessage.call(this, order);
    };
  });
  await post(computerStarts);
  await expectMoved(page);
  arrive();
  await expect.poll(() => site.fetched.filter((path) => path === "runner.js").length).toBe(2);
  await playByHints(page.locator("coppice-hackenbush"));
  expect(await page.evaluate(() => window.orders)).toBeGreaterThan(0);
});

test("the computer moves in a position that it cannot value", async ({ page, post }) => {
  await post('<coppice-hackenbush position="[lr^w]^w + rl"></coppice-hackenbush>');
  await page.getByRole("button", { name: /Green.*stalk 2/i }).press("Enter");
  await expect(page.locator(".headline")).toContainText("Your turn");
  await expectMoved(page);
});

test("the enormous bar can be finished", async ({ page, post }) => {
  await post('<coppice-chocolate position="1000000000000000000,123456789,987654321"></coppice-chocolate>');
  const game = page.locator("coppice-chocolate");
  await playByHints(game, (hinted) => hinted.press("Enter"));
  await expect(part(game, "status")).toContainText("You win!");
});

test("the computer varies its equally good digits", async ({ page, post }) => {
  await post('<coppice-make-it-more position="columns/3"></coppice-make-it-more>');
  const replies = new Set();
  for (let round = 0; round < 20 && replies.size < 2; round++) {
    await move(page, 4).click();
    await expect(part(page, "status")).toContainText("Violet wrote");
    replies.add(await position(page.locator("coppice-make-it-more")));
    await button(page, "Restart").click();
  }
  expect(replies.size).toBe(2);
});
