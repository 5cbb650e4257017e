// Every test sees the built site under a sub-path of one origin, and writes posts on another.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { files } from "./files.js";

export { expect };
export const dist = fileURLToPath(new URL("../dist", import.meta.url));

/** A two-colour lattice of about 2·size² edges, far too hard to solve. */
export function lattice(size) {
  const cells = Array.from({ length: size * size }, (_, i) => [Math.floor(i / size), i % size]);
  const colour = (n) => "lr"[((n * 2654435761) >>> 13) & 1];
  const up = cells.map(([y, x], i) => `;:{${y ? `${y - 1}.${x}` : "G"}}${colour(i)}:{${y}.${x}}`);
  const across = cells.filter(([, x]) => x).map(([y, x], i) => `;:{${y}.${x - 1}}${colour(i + 99)}:{${y}.${x}}`);
  return `:{G}${up.join("")}${across.join("")}`;
}

export async function serve(listener, host = "127.0.0.1") {
  const server = createServer(listener);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://${host}:${server.address().port}`, close };
}

export const test = base.extend({
  /** `tamper(path, response)` may answer a request in the site's place, and then returns true. */
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = { fetched: [], tamper: () => false };
    const server = await serve((request, response) => {
      request.url = request.url.replace(/^\/some\/path\//, "/");
      site.fetched.push(request.url.slice(1));
      response.setHeader("Access-Control-Allow-Origin", "*");
      if (!site.tamper(request.url.slice(1), response)) files(dist)(request, response);
    });
    await use(Object.assign(site, { origin: server.origin, url: `${server.origin}/some/path/` }));
    server.close();
  },

  /** Opens a blog post with that body, on another origin, and records the elements' events. */
  post: async ({ page, site }, use) => {
    let current;
    const server = await serve(
      (_, response) => response.writeHead(200, current.headers).end(current.html),
      "localhost",
    );
    await page.addInitScript(() => {
      window.events = [];
      for (const name of ["move", "end", "error"]) {
        document.addEventListener(`coppice-${name}`, (event) => window.events.push({ name, ...event.detail }));
      }
    });
    await use(async (body, { policy, head = "", script = true } = {}) => {
      const loader = script ? `<script type="module" src="${site.url}coppice.js"></script>` : "";
      current = {
        headers: { "Content-Type": "text/html; charset=utf-8", ...(policy && { "Content-Security-Policy": policy }) },
        html: `<!doctype html><html lang="en"><title>A post</title><meta name="viewport" content="width=device-width">
          ${head}${loader}<body><main>${body}</main>`,
      };
      await page.goto(`${server.origin}/post`);
    });
    server.close();
  },

  noScriptErrors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.stack));
      await use();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const events = (page) => page.evaluate(() => window.events);
export const position = (widget) => widget.evaluate((element) => element.position);
export const button = (widget, name) => widget.getByRole("button", { name, exact: true });
export const move = (widget, name) => widget.locator(`[role=button][data-move="${name}"]`);
export const part = (widget, name) => widget.locator(`[part~=${name}]`);

/** Follows the hints until the game ends, making each move with `make`. */
export async function playByHints(widget, make = (hinted) => hinted.click()) {
  const over = widget.locator(".status.over");
  for (;;) {
    await expect(over.or(widget.locator("button:not([aria-disabled])", { hasText: "Hint" }))).toBeAttached();
    if (await over.count()) return;
    await button(widget, "Hint").click();
    const before = await position(widget);
    const hinted = widget.locator("[data-move][aria-label*=hinted]").first();
    // An amazon is chosen, and then moved, before she shoots.
    if ((await widget.getAttribute("game")) === "amazons") {
      for (const next of ["where she goes", "where she shoots"]) {
        await make(hinted);
        await expect(part(widget, "status")).toContainText(next);
      }
    }
    await make(hinted);
    await expect.poll(() => position(widget)).not.toBe(before);
  }
}

/** `rules` names the only rules to check. */
export async function expectAccessible(page, rules) {
  const axe = new AxeBuilder({ page });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`)).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
