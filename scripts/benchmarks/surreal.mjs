// Times surreal arithmetic at its limits. It runs in one slice, so the slowest is as long as it can hold up an engine.

import { roots, stalk, surreal } from "../../dist/api.js";

/** @param {number} count @param {(i: number) => string} term */
const sumOf = (count, term) => `(${Array.from({ length: count }, (_, i) => term(i + 1)).join("+")})`;
const LONG = "7".repeat(99_999);

/** @type {Record<string, () => Promise<unknown>>} */
const HARDEST = {
  "A power with too many terms": () => surreal("(w+w^(1/2)+w^(1/3)+1)^1000"),
  "A power with long coefficients": () => surreal("(w/3+1/7)^4000"),
  "The longest integer": () => surreal("3^650000"),
  "A fraction of two long integers": () => surreal("3^300000/7^170000"),
  "A sum of long fractions": () => surreal(sumOf(30, (i) => `1/${LONG}${i % 10}`)),
  "The most numbers": () => surreal(sumOf(9_000, (i) => `1/${i}`)),
  "A product of long sums": () => surreal(`${sumOf(2000, (i) => `w^${i}`)}*${sumOf(2000, (i) => `w^${i}`)}`),
  "A quotient to cancel": () =>
    surreal(`${sumOf(200, (i) => `${i}w^${i}`)}/${sumOf(199, (i) => `${i * i + 1}w^${i}`)}`),
  "A sum of quotients": () => surreal(sumOf(300, (i) => `1/(w+${i})`)),
  "A tower of exponents": () => surreal(`(${"w^(1+".repeat(30)}w${")".repeat(30)}+w+1)^200`),
  "A root of a series": () => surreal("(w^5+w^(7/2)+w^(1/3)+3)^(1/997)"),
  "A root of a long integer": () => surreal(`${LONG}^(1/997)`),
  "A polynomial of degree 32": () => roots(`${sumOf(32, (i) => `(w+${i})x^${i}`)}+1`),
  "A polynomial with close roots": () => roots("x^32-2(10^50x-1)^2"),
  "A stalk with a long period": () => stalk("1/49853"),
};

await surreal("1+w");
console.log("\n| Calculation | Time | Ends in |\n| --- | --- | --- |");
for (const [name, calculate] of Object.entries(HARDEST)) {
  const start = performance.now();
  const ending = await calculate().then(
    () => "an answer",
    (error) => `an error of kind ${error.kind}`,
  );
  console.log(`| ${name} | ${(performance.now() - start).toFixed(0)} ms | ${ending} |`);
}
