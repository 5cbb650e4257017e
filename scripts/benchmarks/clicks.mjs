// Times a click on a large board, from the press until the next frame is drawn.
// Usage: node scripts/benchmarks/clicks.mjs [FOLDER], where the folder holds another build to compare with.

import { createServer } from "node:http";
import { createRequire } from "node:module";
import { files } from "../../tests/files.js";
import { wall, written } from "./graphs.mjs";

/** @type {typeof import("../../tests/node_modules/@playwright/test")} */
const { chromium } = createRequire(new URL("../../tests/", import.meta.url))("@playwright/test");

const CLICKS = 21;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** The median time that the page's thread is busy for. @param {string} folder @param {string} position */
async function timeClicks(folder, position) {
  const server = createServer((request, response) => {
    if (request.url !== "/") return files(folder)(request, response);
    response.writeHead(200, { "Content-Type": "text/html" }).end(
      `<!doctype html><script type="module" src="coppice.js"></script>
      <coppice-hackenbush mode="pair" position="${position}"></coppice-hackenbush>`,
    );
  }).listen(0, "127.0.0.1");
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  async function busyMs() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  }
  let moves = 0;
  await page.exposeFunction("countMove", () => moves++);
  await page.evaluate('document.addEventListener("coppice-move", () => countMove())');
  const times = [];
  for (let i = 0; i < CLICKS; i++) {
    const box = await page.locator("[data-move]").last().boundingBox();
    if (!box) throw new Error("There is no move to click.");
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(700);
    const before = await busyMs();
    await page.mouse.down();
    await page.mouse.up();
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
    times.push((await busyMs()) - before);
  }
  if (moves !== CLICKS) throw new Error(`Only ${moves} of the clicks made a move.`);
  await page.close();
  server.close();
  return times.sort((a, b) => a - b)[CLICKS >> 1];
}

const other = process.argv[2];
console.log("\n| Edges | A click | Against the other build |\n| --- | --- | --- |");
for (const edges of [250, 2500]) {
  const position = written(wall(Math.round(Math.sqrt(edges / 2)), "lr")(edges));
  const own = await timeClicks("dist", position);
  const others = other && (await timeClicks(other, position));
  console.log(
    `| ${edges} | ${own.toFixed(0)} ms | ${others ? `${(own / others).toFixed(2)} of ${others.toFixed(0)} ms` : ""} |`,
  );
}
await browser.close();
