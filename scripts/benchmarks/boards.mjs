// Times Domineering. The yardstick is cgt-tools, run natively, if `python3` (or $CGT_PYTHON) has it:
// pip install cgt-py anywidget

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { compare } from "../../dist/api.js";

const SIZES = ["3x8", "4x6", "5x5", "3x10"];

/** Each side solves each board in a new process, so that nothing is remembered. Both print a time and a value. */
const OWN = `
import { solve } from "./api.js";
await solve("domineering", "1x1");
const start = performance.now();
const { value } = await solve("domineering", process.argv[1], { budgetMs: 600_000 });
console.log((performance.now() - start) / 1000, value);`;
const PEER = `
import sys, time, cgt_py
rows, columns = map(int, sys.argv[1].split("x"))
start = time.perf_counter()
value = cgt_py.Domineering("|".join(["." * columns] * rows)).canonical_form
print(time.perf_counter() - start, str(value).split("'")[1])`;

/** @param {string} program @param {string[]} words */
function run(program, ...words) {
  const cwd = fileURLToPath(new URL("../../dist", import.meta.url));
  const { status, stdout } = spawnSync(program, words, { cwd, encoding: "utf8" });
  if (status !== 0) return undefined;
  const [seconds, ...value] = stdout.trim().split(" ");
  return { seconds: Number(seconds), value: value.join("") };
}

console.log("\n| Domineering | Coppice | cgt-tools | Times as fast |\n| --- | --- | --- | --- |");
let product = 1;
for (const size of SIZES) {
  const own = run(process.execPath, "--input-type=module", "-e", OWN, size);
  const peer = run(process.env.CGT_PYTHON ?? "python3", "-c", PEER, size);
  if (!own || (peer && (await compare(own.value, peer.value)) !== "="))
    throw new Error(`The values of ${size} differ.`);
  const ratio = (peer?.seconds ?? NaN) / own.seconds;
  product *= ratio;
  const beside = peer ? `${peer.seconds.toFixed(1)} s | ${ratio.toFixed(1)}` : "not installed |";
  console.log(`| ${size} | ${own.seconds.toFixed(2)} s | ${beside} |`);
}
if (product) console.log(`\nGeometric mean: ${(product ** (1 / SIZES.length)).toFixed(1)}`);
