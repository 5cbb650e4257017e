// Times a call in a new process, so that nothing is remembered from an earlier one.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Loads the engines, with calls that teach them nothing, and then makes the call that is on the command line. */
const SCRIPT = `
import * as api from "./api.js";
await Promise.all([api.solve("domineering", "1x1"), api.tabulate("nim", { upTo: 1 })]);
const [name, ...words] = JSON.parse(process.argv[1]);
const start = performance.now();
const answer = await api[name](...words);
console.log(JSON.stringify({ ...(Array.isArray(answer) ? {} : answer), seconds: (performance.now() - start) / 1000 }));`;

/**
 * @param {"solve" | "prove" | "tabulate"} name
 * @param {...unknown} words
 * @returns {{seconds: number, outcome?: string | null, value?: string | null, verdict?: string}}
 */
export function fresh(name, ...words) {
  const cwd = fileURLToPath(new URL("../../dist", import.meta.url));
  const command = ["--input-type=module", "-e", SCRIPT, JSON.stringify([name, ...words])];
  return JSON.parse(execFileSync(process.execPath, command, { cwd, encoding: "utf8" }));
}
