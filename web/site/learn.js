// The learning path: shows one level at a time, and keeps the reader's progress. See docs/formats.md.

const KEY = "coppice.path";

const levels = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".level")]);
const links = [...document.querySelectorAll(".levels a")];
const progress = /** @type {HTMLElement} */ (document.getElementById("progress"));
/** The ids of the levels that have been passed. @type {Set<string>} */
const passed = new Set();
let isStored = true;

/** @param {Element} level @param {string} selector @returns {any} */
const find = (level, selector) => level.querySelector(selector);

/** Merges this tab's progress with what is stored, so that two tabs never undo each other. */
function synchronise() {
  try {
    for (const id of localStorage.getItem(KEY)?.match(/\S+/g) ?? []) passed.add(id);
    if (passed.size) localStorage.setItem(KEY, [...passed].join(" "));
  } catch {
    isStored = false;
  }
}

function showProgress() {
  levels.forEach((level, index) => {
    const isPassed = passed.has(level.id);
    find(level, ".lesson").hidden = !isPassed;
    links[index].classList.toggle("passed", isPassed);
    links[index].setAttribute(
      "aria-label",
      `Level ${index + 1}, ${find(level, "h2").textContent}${isPassed ? ", passed" : ""}`,
    );
    links[index].ariaCurrent = level.hidden ? null : "step";
  });
  const count = levels.filter((level) => passed.has(level.id)).length;
  const keeping = isStored
    ? "Your progress is kept in this browser."
    : "This browser will not store your progress, so it lasts only until you leave the page.";
  progress.textContent = `You have passed ${count} of the ${levels.length} levels. ${keeping}`;
}

/** Shows the level in the address, or else the first that is still to be passed. */
function showLevel() {
  const chosen = levels.find((level) => `#${level.id}` === location.hash);
  const current = chosen ?? levels.find((level) => !passed.has(level.id)) ?? levels[0];
  for (const level of levels) level.hidden = level !== current;
  // A reload must come back to this level, even once it has been passed.
  if (!chosen) history.replaceState(null, "", `#${current.id}`);
  showProgress();
  return current;
}

/** @param {HTMLElement} level */
function pass(level) {
  passed.add(level.id);
  synchronise();
  showProgress();
  find(level, ".lesson").scrollIntoView({ block: "nearest" });
}

levels.forEach((level, index) => {
  const [next, setback] = [levels[index + 1], find(level, ".setback")];
  if (next) Object.assign(find(level, ".action"), { href: `#${next.id}`, textContent: "Next level" });
  level.addEventListener("coppice-answer", ({ detail }) => detail.right && pass(level));
  // A puzzle plays a game out to refute a wrong answer, and the end of that game is not the reader's doing.
  if (find(level, "[mode=puzzle]")) return;
  const board = find(level, "[position]");
  let ending = "";
  level.addEventListener("coppice-position", () => (setback.hidden ||= board.position !== ending));
  level.addEventListener("coppice-end", ({ detail }) => {
    ending = board.position;
    if (detail.winner === "left") pass(level);
    else setback.hidden = false;
  });
});

addEventListener("hashchange", () => {
  const current = showLevel();
  find(current, "h2").focus({ preventScroll: true });
  current.scrollIntoView({ block: "start" });
});
addEventListener("storage", () => {
  synchronise();
  showProgress();
});
synchronise();
showLevel();
