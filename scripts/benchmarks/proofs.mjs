// Times proofs, beside the triangle's table to 60.

import { fresh } from "./fresh.mjs";

const PASS = "counts x, y, z; lower x, y, z; keep y <= z / 2; pass once";
const TRIANGLE = "losing iff (y = 0 and x = z) or (x > 0 and y > 0 and z > 0 and (x - 1) xor y xor (z - 1) = 0)";

/** The prover settles these only once it has a formula or an automaton for who wins, so they time the search for one. */
const [OF_THREE, OF_SIX] = ["x + y + z", "a + b + c + d + e + f"].map((sum) => `losing implies ${sum} != 10^12 + 1`);

/** @type {[string, string, string, object?][]} */
const CLAIMS = [
  ["The triangle's theorem", "triangle", TRIANGLE],
  ["The same for triangle/13", "triangle/13", TRIANGLE],
  ["The Grundy values of steps/2", "steps/2", "grundy = x xor y xor z"],
  ["Who wins steps/1", "steps/1", OF_THREE],
  ["Who wins steps/3", "steps/3", OF_THREE],
  ["Who wins steps/2 with a pass", "rules", OF_THREE, { rules: PASS }],
  ["Who wins steps/5", "steps/5", OF_THREE],
  ["Who wins triangle/2", "triangle/2", OF_THREE],
  ["Who wins the misère triangle", "triangle", OF_THREE, { misere: true }],
  ["Who wins the six-cut bar", "centre", OF_SIX],
];

const table = fresh("tabulate", "triangle", { upTo: 60 }).seconds;
console.log(`\nThe triangle's table to 60: ${table.toPrecision(2)} s`);
console.log("\n| Theorem | Result | Time | Against that table |\n| --- | --- | --- | --- |");
for (const [name, family, claim, options] of CLAIMS) {
  const { verdict, seconds } = fresh("prove", family, claim, options ?? {});
  if (verdict === "false" && ![OF_THREE, OF_SIX].includes(claim)) throw new Error(`${name} was refuted.`);
  const finding = verdict === "unknown" ? "not found" : "proved";
  console.log(`| ${name} | ${finding} | ${seconds.toPrecision(2)} s | ${(seconds / table).toPrecision(2)} |`);
}
