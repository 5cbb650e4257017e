// The script interface. `api.d.ts` documents it.

import { ask, refusal } from "./engines.js";

/** @import * as Api from "./api.js" */

/** @param {string} name @param {unknown} value */
function text(name, value) {
  if (typeof value === "string") return value;
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return String(value);
  throw refusal({ kind: "input", message: `The ${name} must be a string.` });
}

/** @param {import("./runner.js").EngineName} engine @param {object} question @param {Api.Options | null} [options] */
function askWithin(engine, question, options) {
  const { budgetMs, signal } = options ?? {};
  if (budgetMs != null && !(typeof budgetMs === "number" && budgetMs >= 0)) {
    throw refusal({ kind: "input", message: "budgetMs must be a number of milliseconds, 0 or more." });
  }
  return ask(engine, { ...question, budgetMs }, signal);
}

/** @param {string} call @param {unknown} game @param {unknown} position */
const about = (call, game, position) => ({ call, game: text("game", game), text: text("position", position) });

/**
 * Finite Hackenbush has an engine to itself, which is the lightest. An infinite count needs the surreals.
 * @param {string} call @param {unknown} game @param {unknown} position @param {Api.Options} [options]
 * @param {"solver" | "games"} finite
 */
function askAbout(call, game, position, options, finite = "solver") {
  const question = about(call, game, position);
  const infinite = /\^[\s\d(*+·×]*[wωo]/i.test(question.text.replace(/\{[^}]*\}/g, ""));
  const engine = question.game.trim().toLowerCase() !== "hackenbush" ? "games" : infinite ? "numbers" : finite;
  return askWithin(engine, question, options);
}

/** @type {typeof Api.solve} */
export const solve = async (game, position, options) => askAbout("solve", game, position, options);

/** @type {typeof Api.moves} */
export const moves = async (game, position, options) => askAbout("moves", game, position, options, "games");

/** @type {typeof Api.canonical} */
export const canonical = async (expression, options) =>
  askWithin("games", { call: "canonical", text: text("expression", expression) }, options);

/** @type {typeof Api.figure} */
export const figure = async (game, position, format = "svg", options) =>
  ask("pictures", {
    ...about("figure", game, position),
    format: text("format", format),
    caption: text("caption", options?.caption ?? ""),
    played: text("moves", options?.moves ?? ""),
    mark: text("mark", options?.mark ?? ""),
    classic: options?.palette === "classic",
    root: options?.ground === "root",
  });

/** @type {typeof Api.surreal} */
export const surreal = async (expression) => ask("numbers", { call: "surreal", text: text("expression", expression) });

/** @type {typeof Api.stalk} */
export const stalk = async (expression) => ask("numbers", { call: "stalk", text: text("expression", expression) });

/** @type {typeof Api.roots} */
export const roots = async (polynomial) => ask("numbers", { call: "roots", text: text("polynomial", polynomial) });

/** @param {string} call @param {unknown} operation @param {unknown} set */
const aboutSet = (call, operation, set) => ({ call, game: text("operation", operation), text: text("set", set) });

/** @type {typeof Api.closure} */
export const closure = async (operation, set) => ask("numbers", aboutSet("closure", operation, set));

/** @type {typeof Api.contains} */
export const contains = async (operation, set, n) =>
  ask("numbers", { ...aboutSet("contains", operation, set), positions: [text("number", n)] });

/** @type {typeof Api.refute} */
export async function refute(family, claim, options) {
  const upTo = options?.upTo == null ? undefined : Number(options.upTo);
  if (upTo !== undefined && !(Number.isInteger(upTo) && upTo >= 0)) {
    throw refusal({ kind: "input", message: "upTo must be a whole number, 0 or more." });
  }
  const question = { call: "refute", game: text("family", family), text: text("claim", claim), upTo };
  return askWithin("numbers", question, { budgetMs: Infinity, ...options });
}

/** @type {typeof Api.explain} */
export const explain = async (game, position, options) => askAbout("explain", game, position, options, "games");

/** @type {typeof Api.realise} */
export const realise = async (value, options) =>
  askWithin("games", { call: "stalks", text: text("value", value) }, options);

/** @type {typeof Api.puzzle} */
export async function puzzle(game, seed, options) {
  const puzzle = [text("kind", options?.kind ?? "move"), text("difficulty", options?.difficulty ?? "easy")];
  return askWithin("games", { call: "puzzle", game: text("game", game), text: text("seed", seed), puzzle }, options);
}
