// The puzzles page: a live puzzle and a worksheet, both from the seed in the form.

import { figure, puzzle } from "./api.js";

const COUNT = 6;
/** @type {Record<string, string>} */
const MARKED = { hackenbush: "Only the ringed cut wins.", chocolate: "Only the break along the marked line wins." };

/** @param {string} selector @returns {any} */
const find = (selector) => document.querySelector(selector);
/** @type {HTMLFormElement} */
const form = find("#choices");
/** @param {string} tag @param {object} properties */
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * A picture as the board shows it, a pale one to print in its place, and some words.
 * @param {any} game @param {string} position @param {string} text @param {string} [mark]
 */
async function item(game, position, text, mark) {
  const [svg, pale] = await Promise.all([false, true].map((pale) => figure(game, position, "svg", { mark, pale })));
  const printed = new DOMParser().parseFromString(pale, "image/svg+xml").documentElement;
  const entry = document.createElement("li");
  entry.append(
    make("img", {
      src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      alt: printed.querySelector("title")?.textContent,
    }),
    printed,
    make("p", { textContent: text }),
  );
  return entry;
}

/** The seed's puzzles in the order in which the element gives them, with no position twice.
 * @param {any} game @param {string} seed @param {import("./api.js").PuzzleOptions} options */
async function items(game, seed, options) {
  /** @type {Map<string, HTMLElement[]>} */
  const found = new Map();
  for (let round = 1; found.size < COUNT; round++) {
    const { position, question, answer, move, completed } = await puzzle(
      game,
      round > 1 ? `${seed}.${round}` : seed,
      options,
    );
    const solved = item(game, completed ?? position, move ? MARKED[game] : answer, move ?? undefined);
    found.set(position, await Promise.all([item(game, position, question), solved]));
  }
  return [...found.values()];
}

/** @type {AbortController | undefined} */
let control;
/** The choices on show, as a query, and a promise that says whether their sheet was made. */
let shown = { query: "", isReady: Promise.resolve(false) };

/** Shows what the form now asks for, unless that is on show already. */
function follow() {
  const query = String(new URLSearchParams(/** @type {any} */ (new FormData(form))));
  if (query !== shown.query) shown = { query, isReady: show(query) };
  return shown.isReady;
}

/** @param {string} query */
async function show(query) {
  const choices = /** @type {Record<string, any>} */ (Object.fromEntries(new URLSearchParams(query)));
  const { question, difficulty, seed } = choices;
  const [game, kind] = question.split(" ");
  history.replaceState(null, "", `#${query}`);
  const element = document.createElement(`coppice-${game}`);
  Object.entries({ mode: "puzzle", puzzle: kind, difficulty, seed, remember: query }).forEach((entry) =>
    element.setAttribute(...entry),
  );
  find(".lead").dataset.game = game;
  find("#puzzle").replaceChildren(element);

  control?.abort();
  const { signal } = (control = new AbortController());
  const status = find("#print span");
  try {
    const pairs = await items(game, seed, { kind, difficulty, signal });
    signal.throwIfAborted();
    const title = `${find("[name=question]").selectedOptions[0].text} (${difficulty}, seed ${seed})`;
    ["#questions", "#answers"].forEach((sheet, i) => {
      find(`${sheet} h3`).textContent = i ? `Answers. ${title}` : title;
      find(`${sheet} ol`).replaceChildren(...pairs.map((pair) => pair[i]));
    });
    find("#worksheet").dataset.game = game;
    status.textContent = "";
    return true;
  } catch (error) {
    if (signal.aborted) return false;
    status.textContent = /** @type {Error} */ (error).message;
    // The sheet of another seed must not be printed in its place, and Print tries again.
    ["#questions", "#answers"].forEach((sheet) => find(`${sheet} ol`).replaceChildren());
    shown.query = "";
    return false;
  }
}

function followAddress() {
  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
    const field = /** @type {HTMLSelectElement | null} */ (form.elements.namedItem(name));
    if (field && (!field.options || [...field.options].some((option) => option.value === value))) field.value = value;
  }
  follow();
}

form.addEventListener("change", follow);
document.addEventListener("submit", (event) => event.preventDefault());
find("#print").addEventListener("submit", async () => {
  if (await follow()) print();
});
addEventListener("beforeprint", () => (find("#answers").open = true));
addEventListener("hashchange", followAddress);
followAddress();
