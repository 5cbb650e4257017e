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
  ["a light figure, or a game for two", [...FRAME, ...module("light")]],
  ["light, solved", [...FRAME, ...WORKER, ...module("light"), ...module("light_engine")], 500],
  ["games, solved", [...FRAME, ...WORKER, ...module("games"), ...module("games_engine")], 1100],
  ["tools, solved", [...FRAME, ...WORKER, ...module("tools"), ...module("tools_engine")], 2000],
];
console.log("\n| Page with | Gzipped | Against its aim |\n| --- | --- | --- |");
for (const [name, files, budget] of PAGES) {
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;
  console.log(`| ${name} | ${size.toFixed(1)} KB | ${budget ? `${(size / budget).toFixed(2)} of ${budget} KB` : ""} |`);
}
