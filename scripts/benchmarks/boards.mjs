// Times the values of Domineering, and the search for the winner alone.
// The yardstick for values is cgt-tools, run natively, if `python3` (or $CGT_PYTHON) has it: pip install cgt-py anywidget

import { spawnSync } from "node:child_process";
import { compare } from "../../dist/api.js";
import { fresh } from "./fresh.mjs";

const PEER = `
import sys, time, cgt_py
rows, columns = map(int, sys.argv[1].split("x"))
start = time.perf_counter()
value = cgt_py.Domineering("|".join(["." * columns] * rows)).canonical_form
print(time.perf_counter() - start, str(value).split("'")[1])`;

/** @param {string} size */
function peer(size) {
  const { status, stdout } = spawnSync(process.env.CGT_PYTHON ?? "python3", ["-c", PEER, size], { encoding: "utf8" });
  if (status !== 0) return undefined;
  const [seconds, ...value] = stdout.trim().split(" ");
  return { seconds: Number(seconds), value: value.join("") };
}

console.log("\n| Domineering | Coppice | cgt-tools | Times as fast |\n| --- | --- | --- | --- |");
for (const size of ["3x8", "4x6", "5x5", "3x10"]) {
  const [own, other] = [fresh("solve", "domineering", size, { budgetMs: 600_000 }), peer(size)];
  if (!own.value || (other && (await compare(own.value, other.value)) !== "="))
    throw new Error(`The values of ${size} differ.`);
  const beside = other
    ? `${other.seconds.toFixed(1)} s | ${(other.seconds / own.seconds).toFixed(1)}`
    : "not installed |";
  console.log(`| ${size} | ${own.seconds.toFixed(2)} s | ${beside} |`);
}

/** The least budget, to within a fifth, that gives the winner. @param {string} game @param {string} size */
function secondsForWinner(game, size) {
  let [short, enough] = [0.01, 40];
  while (enough > 1.2 * short) {
    const middle = Math.sqrt(short * enough);
    if (fresh("solve", game, size, { budgetMs: 1000 * middle }).outcome) enough = middle;
    else short = middle;
  }
  return enough;
}

console.log("\n| Board | Who wins | The value | Times as fast |\n| --- | --- | --- | --- |");
for (const board of [
  "clobber 3x6",
  "clobber 4x5",
  "clobber 3x8",
  "clobber 4x6",
  "domineering 6x6",
  "domineering 7x7",
]) {
  const [game, size] = board.split(" ");
  const [winner, whole] = [secondsForWinner(game, size), fresh("solve", game, size, { budgetMs: 30_000 })];
  const beside = whole.value
    ? `${whole.seconds.toFixed(1)} s | ${(whole.seconds / winner).toFixed(0)}`
    : "out of reach |";
  console.log(`| ${board} | ${winner.toPrecision(2)} s | ${beside} |`);
}
