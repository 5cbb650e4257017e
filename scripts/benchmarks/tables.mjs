// Times tables from typed rules against a plain script, which lists each position's options and remembers their values.

import { guess, period, solve, tabulate } from "../../dist/api.js";

/** @typedef {(...counts: number[]) => number[][]} Options */

/** @param {number} length */
const below = (length) => Array.from({ length }, (_, index) => index);

/** @param {number[]} counts */
const lowered = (counts) =>
  counts.flatMap((count, at) => below(count).map((less) => counts.map((own, i) => (i === at ? less : own))));

/** @param {(x: number, z: number) => number} bound @returns {Options} */
const bar =
  (bound) =>
  (...counts) =>
    lowered(counts).map(([x, y, z]) => [x, Math.min(y, bound(x, z)), z]);

/** @type {[string, string, number, Options][]} */
const GAMES = [
  ["triangle", "counts x, y, z; lower x, y, z; keep y <= x + z", 40, bar((x, z) => x + z)],
  ["staircase", "counts x, y, z; lower x, y, z; keep y <= z / 3", 60, bar((_, z) => Math.floor(z / 3))],
  ["block of cubes", "counts x, y, z; lower x, y, z; keep y <= max(x, z) / 2", 50, bar((x, z) => Math.max(x, z) >> 1)],
  [
    "Wythoff",
    "counts x, y; lower x, y; move to x - k, y - k for k in 1..min(x, y)",
    200,
    (x, y) => [...lowered([x, y]), ...below(Math.min(x, y)).map((k) => [x - k - 1, y - k - 1])],
  ],
  [
    "take a square",
    "counts n; move to n - k * k for k in 1..isqrt(n)",
    50_000,
    (n) => below(Math.floor(Math.sqrt(n))).map((k) => [n - (k + 1) ** 2]),
  ],
  [
    "Fibonacci Nim",
    "counts n, most; move to n - k, 2 * k for k in 1..min(n, most)",
    250,
    (n, most) => below(Math.min(n, most)).map((k) => [n - k - 1, 2 * k + 2]),
  ],
  [
    "counters between heaps",
    "counts x, y; move to x - 2 * k, y + k for k in 1..x; move to x + k, y - 2 * k for k in 1..y",
    200,
    (x, y) => [
      ...below(x >> 1).map((k) => [x - 2 * k - 2, y + k + 1]),
      ...below(y >> 1).map((k) => [x + k + 1, y - 2 * k - 2]),
    ],
  ],
];

/** @param {Options} options */
function plainGrundy(options) {
  /** @type {Map<string, number>} */
  const known = new Map();
  /** @param {number[]} counts @returns {number} */
  function grundy(counts) {
    const key = counts.join();
    let value = known.get(key);
    if (value !== undefined) return value;
    const reached = new Set(options(...counts).map(grundy));
    for (value = 0; reached.has(value);) value++;
    known.set(key, value);
    return value;
  }
  return grundy;
}

/** @template T @param {() => T | Promise<T>} work @returns {Promise<[T, number]>} */
async function timed(work) {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

await tabulate("rules", { rules: "counts a, b; lower a; move to a - k, b - 1 for k in 1..a", upTo: 150 });
console.log("\n| Typed rules | Positions | Time | Times as fast as the plain script |\n| --- | --- | --- | --- |");
let product = 1;
for (const [name, rules, upTo, options] of GAMES) {
  const [rows, time] = await timed(() => tabulate("rules", { rules, upTo }));
  const [positions, grundy] = [rows.map((row) => row.position.split(",").map(Number)), plainGrundy(options)];
  const [values, plainTime] = await timed(() => positions.map(grundy));
  const written = values.map((value) => ["0", "*"][value] ?? `*${value}`);
  if (rows.some((row, i) => row.value !== written[i])) throw new Error(`The tables of ${name} differ.`);
  product *= plainTime / time;
  console.log(
    `| ${name} | ${rows.length.toLocaleString("en")} | ${time.toFixed(0)} ms | ${(plainTime / time).toFixed(0)} |`,
  );
}
console.log(`\nGeometric mean: ${(product ** (1 / GAMES.length)).toFixed(0)}\n`);

/** @type {Record<string, () => Promise<unknown>>} */
const TASKS = {
  "A heap of a million, taking squares": () => solve("rules", "1000000", { rules: GAMES[4][1], budgetMs: 60_000 }),
  "The search for a period in Grundy’s game": () => period("grundy"),
  "The period of octal/0.127": () => period("octal/0.127", { upTo: 100_000, budgetMs: 60_000 }),
  "The period of octal/0.16": () => period("octal/0.16", { upTo: 520_000, budgetMs: 60_000 }),
  "The period of octal/0.56": () => period("octal/0.56", { upTo: 660_000, budgetMs: 60_000 }),
  "The table of octal/0.07 to 100,000": () => tabulate("octal/0.07", { upTo: 100_000 }),
  "The table of octal/0.07 to 1,000,000": () => tabulate("octal/0.07", { upTo: 1_000_000 }),
  "The guesses for the triangle": () => guess("triangle"),
};
for (const [name, task] of Object.entries(TASKS)) console.log(`${name}: ${(await timed(task))[1].toFixed(0)} ms`);
