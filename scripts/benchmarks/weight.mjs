// Weighs the shipped files.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const LOADER = ["coppice.js"];
/** @param {string} name */
const module = (name) => [`${name}.js`, `${name}_bg.wasm`];
const FRAME = [...LOADER, "host.js", "scheme.js", "engines.js"];
const WORKER = ["worker.js", "runner.js"];
/** @type {[string, string[], number?][]} */
const PAGES = [
  ["no widget", LOADER, 5],
  ["a Hackenbush figure, or a game for two", [...FRAME, ...module("hackenbush")]],
  ["a solved Hackenbush board", [...FRAME, ...WORKER, ...module("hackenbush"), ...module("solver")], 350],
  [
    "Hackenbush, chocolate and SubDivvy, solved",
    [...FRAME, ...WORKER, ...module("three_games"), ...module("basic")],
    700,
  ],
  ["any other game, solved", [...FRAME, ...WORKER, ...module("boards"), ...module("games")]],
  ["the studio or the laboratory", [...FRAME, ...WORKER, ...module("tools"), ...module("games")]],
];
console.log("\n| Page with | Gzipped | Against its budget |\n| --- | --- | --- |");
for (const [name, files, budget] of PAGES) {
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;
  console.log(`| ${name} | ${size.toFixed(1)} KB | ${budget ? `${(size / budget).toFixed(2)} of ${budget} KB` : ""} |`);
}
