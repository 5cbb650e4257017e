// Weighs the shipped files.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const LOADER = ["coppice.js"];
const BOARD = [...LOADER, "host.js", "scheme.js", "engines.js", "hackenbush.js", "hackenbush_bg.wasm"];
const SOLVED = [...BOARD, "worker.js", "runner.js", "solver.js", "solver_bg.wasm"];
/** @type {[string, string[], number][]} */
const PAGES = [
  ["no widget", LOADER, 5],
  ["a playable Hackenbush board", BOARD, 100],
  ["a solved Hackenbush board", SOLVED, 250],
];
console.log("\n| Page with | Gzipped | Against its budget |\n| --- | --- | --- |");
for (const [name, files, budget] of PAGES) {
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;
  console.log(`| ${name} | ${size.toFixed(1)} KB | ${(size / budget).toFixed(2)} of ${budget} KB |`);
}
