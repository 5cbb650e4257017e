// Times the search of graphs with cycles: against the plain method, and as the graphs grow.

import { canonical, solve } from "../../dist/api.js";
import { KINDS, written } from "./graphs.mjs";
import { plainValue, printed } from "./plain.mjs";

const SAMPLES = 15;
const SECOND = 1000;
const SHOWN = [16, 24, 32, 40, 48];
const LARGEST = 96;

/** @template T @param {() => T} work @returns {Promise<[number, Awaited<T>]>} */
async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** @param {number} x */
const rounded = (x) => Number(x.toPrecision(2)).toLocaleString("en");

for (const make of Object.values(KINDS)) await solve("hackenbush", written(make(18)));

console.log("\n| Graph | Edges | Times as fast as the plain method |\n| --- | --- | --- |");
for (const [kind, make] of Object.entries(KINDS)) {
  const size = kind.startsWith("three") ? 15 : 20;
  let product = 1;
  for (let i = 0; i < SAMPLES; i++) {
    const edges = make(size);
    const [slow, expected] = await timed(() => plainValue(edges));
    const [quick, { value }] = await timed(() => solve("hackenbush", written(edges)));
    if (value !== (await canonical(printed(expected))).value) throw new Error(`wrong: ${written(edges)}`);
    product *= slow / quick;
  }
  console.log(`| ${kind} | ${size} | ${rounded(product ** (1 / SAMPLES))} |`);
}

console.log(`\n| Graph | ${SHOWN.join(" | ")} | Largest in a second |\n${"| --- ".repeat(SHOWN.length + 2)}|`);
for (const [kind, make] of Object.entries(KINDS)) {
  /** @type {Map<number, number>} */
  const medians = new Map();
  for (let size = SHOWN[0]; size <= LARGEST; size += size < 56 ? 2 : 8) {
    const times = [];
    for (let i = 0; i < SAMPLES; i++) {
      const [ms, { solved }] = await timed(() => solve("hackenbush", written(make(size)), { budgetMs: SECOND }));
      times.push(solved ? ms : Infinity);
    }
    const median = times.sort((a, b) => a - b)[SAMPLES >> 1];
    if (median > SECOND) break;
    medians.set(size, median);
  }
  const cells = SHOWN.map((size) => medians.get(size)).map((ms) => (ms ? `${rounded(ms)} ms` : ""));
  const largest = Math.max(...medians.keys());
  console.log(`| ${kind} | ${cells.join(" | ")} | ${largest}${largest === LARGEST ? " or more" : ""} |`);
}
