import { execFileSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import * as api from "../dist/api.js";
import { dist, expect, lattice, test } from "./fixtures.js";

/** How to read each kind of expectation off an answer. Any other key is a field of it. */
const readings = {
  is: (answer) => answer,
  equals: (answer) => answer.value,
  notProved: ({ verdict }) => verdict !== "proved",
  count: (moves) => moves.length,
  winning: (moves) =>
    moves
      .filter((move) => move.wins)
      .map((move) => move.position)
      .sort(),
  wins: (moves) =>
    Object.fromEntries(
      ["left", "right"].map((side) => [side, moves.filter((move) => move.wins && move.player === side).length]),
    ),
};

const written = async (value) => (await api.canonical(value)).value;

/** The expectations that take more than a reading. */
const checks = {
  // A value may be written in another form.
  value: async ({ value }, wanted) => value === wanted || (wanted !== null && value === (await written(wanted))),
  weight: async ({ atomicWeight }, wanted) => atomicWeight === (await written(wanted)),
  rows: async (rows, wanted) => {
    const values = await Promise.all(wanted.map(([, , value], i) => (value ? written(value) : rows[i].value)));
    return String(rows.map(Object.values)) === String(wanted.map((row, i) => [row[0], row[1], values[i]]));
  },
  holdsTo: async ([{ claim }], upTo, [family, options]) =>
    (await api.refute(family, claim, { ...options, upTo })).counterexample === null,
};

for (const name of readdirSync(new URL("cases", import.meta.url))) {
  test(`the cases of ${name} hold`, async () => {
    const cases = JSON.parse(readFileSync(new URL(`cases/${name}`, import.meta.url)));
    for (const { call, args, expect: expected, refuses } of cases) {
      const [answer, place] = [await api[call](...args).catch((error) => error), JSON.stringify(args)];
      if (refuses) expect(answer.kind, place).toBe(refuses);
      for (const [key, value] of Object.entries(expected ?? {})) {
        if (checks[key]) expect(await checks[key](answer, value, args), place).toBe(true);
        else
          expect((readings[key] ?? (() => answer[key]))(answer), place).toEqual(
            key === "winning" ? value.toSorted() : value,
          );
      }
    }
  });
}

test("a neutral edge is listed once for each player", async () => {
  expect(await api.moves("hackenbush", "el")).toEqual([
    { move: "0", player: "left", position: "", wins: true },
    { move: "0", player: "right", position: "", wins: true },
    { move: "1", player: "left", position: "e", wins: false },
  ]);
});

test("a refusal has a kind and a place, and the next call works", async () => {
  await expect(api.solve("hackenbush", ":{🌳}lx")).rejects.toMatchObject({ kind: "input", offset: 6 });
  await expect(api.solve("chess", "")).rejects.toThrow("the games are hackenbush");
  await expect(api.solve("hackenbush")).rejects.toMatchObject({ kind: "input" });
  await expect(api.solve("hackenbush", "l", { budgetMs: "soon" })).rejects.toMatchObject({ kind: "input" });
  await expect(api.moves("hackenbush", "l^5000")).rejects.toMatchObject({ kind: "limit" });
  await expect(api.canonical("*:100000000", { budgetMs: 50 })).rejects.toMatchObject({ kind: "limit" });
  expect(await api.canonical("−1/2")).toMatchObject({ value: "-1/2", outcome: "right", latex: "-\\frac{1}{2}" });
});

test("out of time, only what was proved is reported", async () => {
  const unsolved = { solved: false, value: null, outOfTime: true };
  expect(await api.solve("hackenbush", lattice(7), { budgetMs: 30 })).toMatchObject({ ...unsolved, outcome: null });
  expect(await api.solve("hackenbush", `${lattice(7)} + r^99`, { budgetMs: 30 })).toMatchObject({
    ...unsolved,
    outcome: "right",
  });
  expect(await api.solve("hackenbush", "[el]^12")).toMatchObject({ solved: true, value: null, outcome: "first" });
});

test("a hard question lets others through, and can be cancelled", async () => {
  const control = new AbortController();
  const hard = api.solve("hackenbush", lattice(7), { budgetMs: Infinity, signal: control.signal });
  expect((await api.solve("hackenbush", "rl")).value).toBe("-1/2");
  control.abort();
  await expect(hard).rejects.toMatchObject({ name: "AbortError" });
});

test("Node exits by itself", () => {
  const script = `import { solve } from "./api.js"; console.log((await solve("hackenbush", "lr")).value)`;
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: dist, timeout: 60_000 }).toString(),
  ).toBe("1/2\n");
});

test("a browser gets the same answers, from a worker", async ({ page, post, site }) => {
  await post("");
  const solve = async (url) => (await (await import(`${url}api.js`)).solve("hackenbush", "rrlrll")).value;
  expect(await page.evaluate(solve, site.url)).toBe("-25/16");
  expect(page.workers()).toHaveLength(1);
});

test("surreals, stalks and roots", async () => {
  expect(await api.surreal("(w+1)*(w-1)/2")).toMatchObject({ value: "w^2/2-1/2", exact: true, sign: 1 });
  expect(await api.surreal("sqrt(-2)")).toMatchObject({ value: "1.41421356237*i", exact: false, sign: null });
  expect(await api.surreal("1/w < 1/1000")).toMatchObject({ value: "true", sign: -1 });
  expect(await api.solve("hackenbush", await api.stalk("w/2 - 22/7"))).toMatchObject({
    value: "w/2-22/7",
    outcome: "left",
  });
  expect(await api.roots("(x-w)^2*(x-1/w)")).toMatchObject([
    { value: "1/w", multiplicity: 1 },
    { value: "w", exact: true, multiplicity: 2 },
  ]);
  expect(await api.figure("hackenbush", "l^w", "svg")).toContain(">ω</text>");
  for (const refused of [
    () => api.moves("hackenbush", "l^w"),
    () => api.stalk("sqrt(2)"),
    () => api.solve("hackenbush", "[lr^w]^w"),
  ]) {
    await expect(refused()).rejects.toMatchObject({ kind: "limit" });
  }
});

test("every game is explained in steps that are true of their positions", async () => {
  const games = {
    hackenbush: "ee:A(eee:A;e) + el",
    chocolate: "4,6,2",
    subdivvy: "68",
    "make-it-more": "4 7",
    sum: "hackenbush lr + subdivvy 4",
  };
  for (const [game, position] of Object.entries(games)) {
    const steps = await api.explain(game, position);
    expect(steps.length).toBeGreaterThan(1);
    expect(steps.at(-1).value).toBe((await api.solve(game, position)).value);
    for (const step of steps) expect(step.value).toBe((await api.solve(game, step.position)).value);
  }
  await expect(api.explain("hackenbush", lattice(7), { budgetMs: 30 })).rejects.toMatchObject({ kind: "limit" });
});

test("an option's word may be in any case, and a word that is not listed is refused", async () => {
  const draw = (palette) => api.figure("hackenbush", "l", "svg", { palette });
  expect(await draw("Classic")).toBe(await draw("classic"));
  expect(await draw("Classic")).not.toBe(await draw("default"));
  await expect(draw("clasic")).rejects.toMatchObject({ kind: "input" });
});

test("a call leaves no listener on its signal", async () => {
  const { signal } = new AbortController();
  await api.solve("hackenbush", "lr", { signal });
  await api.solve("hackenbush", "lx", { signal }).catch(() => {});
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("the gcd of two long numbers is found", async () => {
  const [a, b] = [10n ** 1400n, 10n ** 1400n + 3n ** 1400n];
  expect((await api.surreal("10^1400/(10^1400+3^1400)")).value).toBe(`${a}/${b}`);
  expect((await api.closure("subtract", `${a}, ${b}`)).gcd).toBe("1");
});
