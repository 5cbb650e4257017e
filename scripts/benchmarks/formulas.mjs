// Times what needs no search of a graph: closed forms, tables and explorations.

import { closure, refute, solve } from "../../dist/api.js";
import { below, written } from "./graphs.mjs";

/** @param {number} edges @param {(vertex: number) => number} parentOf @param {string} colours */
const tree = (edges, parentOf, colours = "lr") =>
  written(Array.from({ length: edges }, (_, i) => [parentOf(i + 1), i + 1, colours[below(colours.length)]]));

/** @type {Record<string, (edges: number) => string>} */
const CLOSED_FORMS = {
  "two-colour stalk": (edges) => Array.from({ length: edges }, () => "lr"[below(2)]).join(""),
  "random two-colour tree": (edges) => tree(edges, below),
  "deep two-colour tree": (edges) => tree(edges, (vertex) => Math.max(0, vertex - 1 - below(3))),
  "neutral tree": (edges) => tree(edges, below, "e"),
};

/** @param {import("../../dist/api.js").Game} game @param {string} position */
async function time(game, position) {
  const start = performance.now();
  if (!(await solve(game, position, { budgetMs: 60_000 })).solved) throw new Error("unsolved");
  return performance.now() - start;
}

await time("hackenbush", CLOSED_FORMS["deep two-colour tree"](5000));
console.log("| Position | 100,000 edges | Against 10,000 edges |\n| --- | --- | --- |");
for (const [name, make] of Object.entries(CLOSED_FORMS)) {
  const [small, large] = [await time("hackenbush", make(10_000)), await time("hackenbush", make(100_000))];
  console.log(`| ${name} | ${large.toFixed(0)} ms | ${(large / small).toFixed(0)}× |`);
}

console.log(`\nEvery triangle up to 100 a side: ${(await time("chocolate", "100,200,100")).toFixed(0)} ms`);

/** @type {Record<string, () => Promise<unknown>>} */
const EXPLORATIONS = {
  "A closure whose least generator is a million": () =>
    closure("add", `1000003, 1234567, 1${"0".repeat(30)}7, 7654321`),
  "A SubDivvy claim to a million": () => refute("subdivvy", "minturns <= greedyturns", { upTo: 1_000_000 }),
};
await closure("add", "3, 5");
for (const [name, explore] of Object.entries(EXPLORATIONS)) {
  const start = performance.now();
  await explore();
  console.log(`${name}: ${(performance.now() - start).toFixed(0)} ms`);
}
