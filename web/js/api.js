// The script interface. `api.d.ts` documents it.

import { ask } from "./engines.js";

/** @import * as Api from "./api.js" */
/** @import { Failure } from "./runner.js" */

/** The sizes of engine. One that lacks a game says so, and the next is asked. */
const [LIGHT, GAMES, TOOLS] = [0, 1, 2];
const DEFAULT_BUDGET_MS = 10_000;
const NAMES = ["Green", "Violet"];

/** A failure as the error that a caller gets. @param {Failure} failure */
function refusal({ kind, cause, offset }) {
  const message =
    offset == null ? `${cause[0].toUpperCase()}${cause.slice(1)}.` : `At character ${offset + 1}: ${cause}.`;
  return Object.assign(
    new Error(message),
    { kind: kind === "input" ? kind : "limit" },
    offset == null ? {} : { offset },
  );
}

/** @param {string} name @param {unknown} value */
function text(name, value) {
  if (typeof value === "string") return value;
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return String(value);
  throw refusal({ kind: "input", cause: `the ${name} must be a string` });
}

/**
 * One of a few words, whatever its capitals and whatever unseen characters came with it.
 * @param {string} name @param {unknown} value @param {string[]} words
 */
function word(name, value, words) {
  const typed = text(name, value);
  const tidy = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();
  if (words.includes(tidy)) return tidy;
  const listed = `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
  throw refusal({ kind: "input", cause: `the ${name} is “${typed}”, but must be ${listed}` });
}

/** @param {number} size @param {string} name @param {object} request @param {Api.Options | null} [options] */
async function call(size, name, request, options) {
  const [budgetMs, signal] = [options?.budgetMs ?? DEFAULT_BUDGET_MS, options?.signal ?? undefined];
  if (!(typeof budgetMs === "number" && budgetMs >= 0)) {
    throw Object.assign(new Error("budgetMs must be a number of milliseconds, 0 or more."), { kind: "input" });
  }
  try {
    return await ask({ size, name, request, budgetMs }, signal);
  } catch (/** @type {any} */ failure) {
    signal?.throwIfAborted();
    throw failure instanceof Error ? failure : refusal(failure);
  }
}

/** @param {Api.GameOptions | null} [options] */
function typedRules(options) {
  const settings = Object.entries(options?.constants ?? {}).map(([name, value]) => {
    if (/^[a-z]\w*$/i.test(name) && /^-?\d+$/.test(String(value))) return `\nset ${name} = ${value}`;
    throw refusal({ kind: "input", cause: `the constant “${name}” must be a name, with a whole number for its value` });
  });
  if (options?.rules != null) return text("rules", options.rules) + settings.join("");
  if (settings.length) throw refusal({ kind: "input", cause: "only typed rules have constants" });
  return undefined;
}

/** @param {string} noun @param {unknown} name @param {Api.GameOptions | null} [options] */
const gameName = (noun, name, options) => ({
  name: text(noun, name),
  rules: typedRules(options),
  misere: Boolean(options?.misere),
});

/** @param {unknown} game @param {unknown} position @param {Api.GameOptions | null} [options] @param {unknown} [moves] */
const record = (game, position, options, moves = "") => ({
  game: gameName("game", game, options),
  start: text("position", position),
  first: "left",
  moves: text("moves", moves),
});

/** @type {typeof Api.solve} */
export async function solve(game, position, options) {
  const request = { record: record(game, position, options), names: NAMES };
  return call(LIGHT, "Solve", request, options);
}

/** @type {typeof Api.moves} */
export const moves = async (game, position, options) =>
  call(LIGHT, "ListMoves", { record: record(game, position, options) }, options);

/** @type {typeof Api.canonical} */
export const canonical = async (expression, options) =>
  call(GAMES, "Canonical", { expression: text("expression", expression) }, options);

/** @type {typeof Api.measure} */
export const measure = async (expression, options) =>
  call(GAMES, "Measure", { expression: text("expression", expression), rules: typedRules(options) }, options);

/** @type {typeof Api.compare} */
export async function compare(a, b, options) {
  const sides = [text("first expression", a), text("second expression", b)];
  return call(GAMES, "Compare", { sides, rules: typedRules(options) }, options);
}

/** @type {typeof Api.figure} */
export async function figure(game, position, format = "svg", options) {
  const attributes = {
    palette: word("palette", options?.palette || "default", ["default", "classic"]),
    ground: word("ground", options?.ground || "line", ["line", "root"]),
    look: word("look", options?.look || "default", ["default", "plain"]),
    notes: word("notes", options?.notes || "none", ["none", "values"]),
    view: word("view", options?.view || "default", ["default", "table", "why"]),
    caption: text("caption", options?.caption ?? ""),
    labels: text("labels", options?.labels ?? ""),
    names: text("names", options?.names ?? ""),
    mark: text("mark", options?.mark ?? ""),
    shade: text("claim in shade", options?.shade ?? ""),
    math: String(Boolean(options?.math)),
  };
  const request = {
    record: record(game, position, options, options?.moves ?? ""),
    format: word("format", format, ["svg", "tikz"]),
    attributes: Object.entries(attributes),

    pale: Boolean(options?.pale),
  };
  return call(GAMES, "DrawFigure", request, options);
}

/** @type {typeof Api.surreal} */
export const surreal = async (expression) => call(TOOLS, "Evaluate", { formula: text("expression", expression) });

/** @type {typeof Api.stalk} */
export const stalk = async (expression) => call(TOOLS, "FindStalk", { formula: text("expression", expression) });

/** @type {typeof Api.roots} */
export const roots = async (polynomial) => call(TOOLS, "FindRoots", { polynomial: text("polynomial", polynomial) });

/** @param {unknown} operation @param {unknown} set */
const closureOf = (operation, set) => ({
  operation: word("operation", operation, ["add", "subtract"]),
  set: text("set", set),
});

/** @type {typeof Api.closure} */
export const closure = async (operation, set) => call(TOOLS, "FindClosure", closureOf(operation, set));

/** @type {typeof Api.contains} */
export const contains = async (operation, set, n) =>
  call(TOOLS, "Contains", { closure: closureOf(operation, set), number: text("number", n) });

/** @param {unknown} family @param {Api.FamilyOptions | null} [options] */
function scope(family, options) {
  const upTo = options?.upTo == null ? undefined : Number(options.upTo);
  if (upTo !== undefined && !(Number.isInteger(upTo) && upTo >= 0)) {
    throw Object.assign(new Error("upTo must be a whole number, 0 or more."), { kind: "input" });
  }
  return { family: gameName("family", family, options), upTo };
}

/** @type {typeof Api.refute} */
export async function refute(family, claim, options) {
  const request = { scope: scope(family, options), claim: text("claim", claim), most: options?.all ? undefined : 1 };
  // Only typed rules can run on without end.
  return call(TOOLS, "Refute", request, options?.rules == null ? { budgetMs: Infinity, ...options } : options);
}

/** @type {typeof Api.prove} */
export async function prove(family, claim, options) {
  const request = { scope: scope(family, options), claim: text("claim", claim) };
  /** @type {Api.Proof} */
  const { verdict, counterexample, words } = await call(TOOLS, "Prove", request, options);
  return { verdict, counterexample, words };
}

/** @type {typeof Api.tabulate} */
export async function tabulate(family, options) {
  const request = { scope: scope(family, options), filter: text("claim in where", options?.where ?? "") };
  /** @type {{lines: string, results: [Api.Outcome, string | null][]}} */
  const { lines, results } = await call(TOOLS, "Tabulate", request, options);
  return lines
    .split("\n")
    .slice(0, -1)
    .map((line) => {
      const end = line.indexOf(";");
      const [outcome, value] = results[Number(line.slice(end + 1))];
      return { position: line.slice(0, end), outcome, value };
    });
}

/** @type {typeof Api.guess} */
export const guess = async (family, options) =>
  call(TOOLS, "GuessFormulas", { scope: scope(family, options), recurrences: Boolean(options?.recurrences) }, options);

/** @type {typeof Api.period} */
export const period = async (game, options) => call(TOOLS, "FindPeriod", { scope: scope(game, options) }, options);

/** @type {typeof Api.explain} */
export const explain = async (game, position, options) =>
  call(GAMES, "Explain", { record: record(game, position, options), names: NAMES }, options);

/** @type {typeof Api.realise} */
export const realise = async (value, options) => call(GAMES, "Realise", { value: text("value", value) }, options);

/** @type {typeof Api.puzzle} */
export async function puzzle(game, seed, options) {
  const kind = word("kind", options?.kind ?? "move", ["move", "value", "zero"]);
  const difficulty = word("difficulty", options?.difficulty ?? "easy", ["easy", "medium", "hard"]);
  return call(
    GAMES,
    "GeneratePuzzle",
    { game: gameName("game", game, options), seed: text("seed", seed), kind, difficulty },
    options,
  );
}
