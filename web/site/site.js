// Wires the site's forms and addresses to its boards, through the elements' public interface alone.

/** @param {string} key @returns {[HTMLElement, HTMLElement & {position: string}][]} Each control with its board. */
const wired = (key) =>
  [...document.querySelectorAll(`[data-${key}]`)].map((control) => [
    /** @type {HTMLElement} */ (control),
    /** @type {any} */ (document.getElementById(control.getAttribute(`data-${key}`) ?? "")),
  ]);

/** Keeps a form's choices across a reload, as the board keeps its game. @param {HTMLSelectElement[]} selects */
function rememberChoices(selects) {
  const key = `choices ${location.pathname}`;
  try {
    const choices = new URLSearchParams(sessionStorage.getItem(key) ?? "");
    for (const select of selects) select.value = choices.get(select.name) ?? select.value;
    const store = () =>
      sessionStorage.setItem(key, String(new URLSearchParams(selects.map(({ name, value }) => [name, value]))));
    addEventListener("change", store);
  } catch {
    // Where the page may not store anything, the choices last until it is left.
  }
}

const address = () => new URLSearchParams(location.hash.slice(1));

for (const [form, board] of wired("sets")) {
  const selects = [...form.querySelectorAll("select")];
  const apply = () => selects.forEach((select) => board.setAttribute(select.name, select.value));
  // An address such as nim.html#position=1,2,3&mode=explore&misere sets the board up, unless it is meant for a tool.
  const open = () => {
    const fields = address();
    if (!fields.has("position") || document.querySelector("[data-address]")) return;
    for (const select of selects) select.value = fields.get(select.name) ?? select.value;
    board.toggleAttribute("misere", fields.has("misere"));
    board.setAttribute("position", fields.get("position") ?? "");
    apply();
  };
  rememberChoices(selects);
  apply();
  open();
  addEventListener("hashchange", open);
  form.addEventListener("change", apply);
  // Going back to the page may restore the form's choices without a change event.
  addEventListener("pageshow", apply);
}

for (const [notes, board] of wired("follows")) {
  /** @param {string} [when] Which of the notes to show. */
  const show = (when) => notes.querySelectorAll("div").forEach((note) => (note.hidden = note.dataset.when !== when));
  let ending = "";
  board.addEventListener("coppice-position", () => board.position !== ending && show());
  board.addEventListener("coppice-end", ({ detail }) => {
    ending = board.position;
    show(board.getAttribute("mode") === "play" && detail.winner === board.getAttribute("side") ? "won" : "over");
    notes.scrollIntoView({ block: "nearest" });
  });
}

for (const [list, board] of wired("opens")) {
  for (const item of list.children) {
    item.querySelector("button")?.addEventListener("click", () => {
      board.position = item.querySelector("[position]")?.getAttribute("position") ?? "";
      board.focus({ preventScroll: true });
      board.scrollIntoView({ block: "center" });
    });
  }
}

// A tool keeps the attributes that `data-address` lists in the page's address, so that a bookmark opens it as it is.
for (const tool of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-address]"))) {
  const open = () => {
    const fields = address();
    if (!fields.has("position")) return;
    tool.closest("section:not(:first-child)")?.scrollIntoView();
    for (const name of tool.dataset.address?.split(" ") ?? []) {
      if (fields.has(name)) tool.setAttribute(name, fields.get(name) ?? "");
      else tool.removeAttribute(name);
    }
  };
  // An address that was never changed stays short, and keeps any anchor that it has.
  let isTouched = false;
  for (const name of ["pointerdown", "keydown", "input"]) tool.addEventListener(name, () => (isTouched = true), true);
  tool.addEventListener("coppice-change", ({ detail }) => {
    if (isTouched) history.replaceState(null, "", `#${new URLSearchParams(detail.attributes)}`);
  });
  addEventListener("hashchange", open);
  open();
}

for (const [form, board] of wired("varies")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    board.setAttribute("game", `${form.dataset.game}/${form.querySelector("input")?.value}`);
  });
}

for (const [form, board] of wired("types")) {
  const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  let isBeingEdited = false;
  field.addEventListener("input", () => (isBeingEdited = true));
  board.addEventListener("coppice-position", () => {
    // The computer's move must not wipe out what the reader is typing.
    if (isBeingEdited && form.contains(document.activeElement)) return;
    field.removeAttribute("aria-invalid");
    field.value = board.position;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    isBeingEdited = false;
    field.removeAttribute("aria-invalid");
    board.position = field.value;
    // On a phone the field is below the board, where the position or the error appears.
    board.scrollIntoView({ block: "nearest" });
  });
  board.addEventListener("coppice-error", (event) => {
    const { offset } = /** @type {CustomEvent<{offset?: number}>} */ (event).detail;
    field.setAttribute("aria-invalid", "true");
    if (offset === undefined) return;
    field.focus({ preventScroll: true });
    field.setSelectionRange(offset, offset + 1);
  });
}

// Only the site's own pages run this script, so an embedded game registers nothing on its host.
// The worker's downloads wait until the page has had its own. If it is refused, the site just needs the network.
addEventListener("load", () => setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 3000));
