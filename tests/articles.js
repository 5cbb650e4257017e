import * as api from "../dist/api.js";
import { button, expect, part } from "./fixtures.js";

/** Makes the call behind each result that the page quotes. Its last fields may be `rules=…` and `.field`. */
export async function expectQuotedResults(page) {
  const quotes = await page
    .locator("[data-call]")
    .evaluateAll((all) => all.map((span) => [span.dataset.call, span.textContent]));
  const census = await page.locator("[data-census]").allTextContents();
  expect(quotes.length + census.length, "the page quotes no result").toBeGreaterThan(0);
  for (const quoted of census) {
    const board = page.locator('coppice-make-it-more[mode="explore"]');
    if (!(await part(board, "panel").count())) await button(board, "Why").click();
    await expect(part(board, "panel")).toContainText(new RegExp(` ${quoted}[ ,.]`));
  }
  for (const [call, quoted] of quotes) {
    const [method, ...args] = call.split(" | ");
    const field = args.at(-1).startsWith(".") ? args.pop().slice(1) : "value";
    if (args.at(-1).startsWith("rules=")) args.push({ rules: args.pop().slice("rules=".length) });
    const answer = await api[method](...args);
    expect(answer[field] ?? answer, call).toBe(quoted.replace(/[−∗↑ω]/g, (symbol) => "-*^w"["−∗↑ω".indexOf(symbol)]));
  }
}
