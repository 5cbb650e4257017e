// Asks Cargo about the crates that go into the modules.

import { execFileSync } from "node:child_process";

const TARGET = "wasm32-unknown-unknown";

/** @typedef {{name: string, version: string, license: string, authors: string[], manifest_path: string, source: string | null}} Crate */

/** @param {string} command */
const cargo = (command) => execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: Infinity });

/** Other people's crates, without those that run only while compiling. @returns {Crate[]} */
export function shippedCrates() {
  const tree = cargo(`tree -p coppice-web -p coppice-engine --target ${TARGET} -e normal,no-proc-macro --prefix none`);
  const shipped = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {Crate[]} */
  const all = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`)).packages;
  return all.filter(({ name, version, source }) => source && shipped.has(`${name} v${version}`));
}
