// Counts the hard drawings that are solved in a second. Drawings of one size differ a hundredfold in time.

import { solve } from "../../dist/api.js";
import { hardKinds, written } from "./graphs.mjs";

const SAMPLES = 20;
/** @type {[name: string, colours: string, edges: number][]} */
const ROWS = [
  ["two colours", "lr", 40],
  ["two colours", "lr", 48],
  ["three colours", "lre", 30],
];

console.log("\n| Drawings | Ladders | Grids | Tangles | Who wins, of all three |\n| --- | --- | --- | --- | --- |");
for (const [name, colours, edges] of ROWS) {
  const cells = [];
  let decided = 0;
  for (const make of Object.values(hardKinds(colours))) {
    let count = 0;
    for (let i = 0; i < SAMPLES; i++) {
      const { solved, outcome } = await solve("hackenbush", written(make(edges)), { budgetMs: 1000 });
      if (solved) count++;
      if (outcome) decided++;
    }
    cells.push(`${count} of ${SAMPLES}`);
  }
  console.log(`| ${name}, ${edges} edges | ${cells.join(" | ")} | ${decided} of ${3 * SAMPLES} |`);
}
