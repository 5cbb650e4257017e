// Wires the site's forms and addresses to its boards, through the elements' public interface alone.

/** @param {string} key @returns {[HTMLElement, HTMLElement & {position: string, load(): Promise<void>}][]} Each control with its board. */
const wired = (key) =>
  [...document.querySelectorAll(`[data-${key}]`)].map((control) => [
    /** @type {HTMLElement} */ (control),
    /** @type {any} */ (document.getElementById(control.getAttribute(`data-${key}`) ?? "")),
  ]);

/** A setting of this page, which lasts across a reload as the board's game does. @param {string} name */
function remembered(name) {
  const key = `${name} ${location.pathname}`;
  // Where the page may not store anything, it lasts until the page is left.
  return {
    get() {
      try {
        return sessionStorage.getItem(key);
      } catch {
        return null;
      }
    },
    /** @param {string} value */
    set(value) {
      try {
        sessionStorage.setItem(key, value);
      } catch {
        /* As above. */
      }
    },
  };
}

const address = () => new URLSearchParams(location.hash.slice(1));

for (const [form, board] of wired("sets")) {
  const [selects, choices] = [[...form.querySelectorAll("select")], remembered("choices")];
  const apply = () => {
    selects.forEach((select) => board.setAttribute(select.name, select.value));
    choices.set(String(new URLSearchParams(selects.map(({ name, value }) => [name, value]))));
  };
  /** @param {URLSearchParams} fields */
  const choose = (fields) => {
    /** @type {HTMLFormElement} */ (form).reset();
    for (const select of selects) select.value = fields.get(select.name) ?? select.value;
    apply();
  };
  // An address such as nim.html#position=1,2,3&mode=explore&misere sets the board up, unless it is meant for a tool.
  const open = async () => {
    const fields = address();
    if (!fields.has("position") || document.querySelector("[data-address]")) return;
    if (fields.has("misere")) fields.set("misere", "");
    // The remembered game opens first, so that Undo can bring it back.
    await board.load();
    choose(fields);
    board.setAttribute("position", fields.get("position") ?? "");
    board.position = fields.get("position") ?? "";
    history.replaceState({ isOpened: true }, "");
  };
  // An address is opened once. After a reload, what has been played since comes back instead.
  const isReload = history.state?.isOpened && choices.get() !== null;
  choose(new URLSearchParams(choices.get() ?? ""));
  if (!isReload) open();
  addEventListener("hashchange", open);
  form.addEventListener("change", apply);

  // Going back to the page may restore the form's choices without a change event.
  addEventListener("pageshow", apply);
}

for (const [rules, board] of wired("states")) {
  const usual = [...rules.childNodes];
  board.addEventListener("coppice-rules", ({ detail }) =>
    rules.replaceChildren(...(detail.usual ? usual : [detail.words])),
  );
}

for (const [notes, board] of wired("follows")) {
  /** @param {string} [when] Which of the notes to show. */
  const show = (when) => notes.querySelectorAll("div").forEach((note) => (note.hidden = note.dataset.when !== when));
  let ending = "";
  board.addEventListener("coppice-position", () => board.position !== ending && show());
  board.addEventListener("coppice-end", ({ detail }) => {
    ending = board.position;
    show(board.getAttribute("mode") === "play" && detail.winner === board.getAttribute("side") ? "won" : "over");
    // On a small screen the result matters more than the note, so the page stops short of hiding it.
    const distance = Math.min(notes.getBoundingClientRect().bottom - innerHeight, board.getBoundingClientRect().top);
    scrollBy(0, Math.max(distance, 0));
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
  const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const [mistake, parameter] = [
    /** @type {HTMLElement} */ (form.querySelector("[role=alert]")),
    remembered("parameter"),
  ];
  const name = () => `${form.dataset.game}/${field.value}`;
  field.value = parameter.get() ?? field.defaultValue;
  board.setAttribute("game", name());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [game, typed] = [name(), field.value];
    // The game on the board stays unless the new one can be played.
    const { moves } = await import("./api.js");
    const refusal = await moves(/** @type {import("./api.js").Game} */ (game), "1").then(
      () => "",
      (error) => error.message,
    );
    [mistake.textContent, mistake.hidden] = [refusal, !refusal];
    field.setAttribute("aria-invalid", String(Boolean(refusal)));
    if (refusal) return;
    parameter.set(typed);
    board.setAttribute("game", game);
  });
}

for (const [form, board] of wired("types")) {
  const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  let isBeingEdited = false;
  /** What was submitted, until the board shows it. @type {string | undefined} */
  let submitted;
  field.addEventListener("input", () => (isBeingEdited = true));
  board.addEventListener("coppice-position", () => {
    // The computer's move must not wipe out what the reader is typing.
    if (isBeingEdited && form.contains(document.activeElement)) return;
    field.removeAttribute("aria-invalid");
    // The places of a drawing's vertices would bury its edges.
    field.value =
      board.position === submitted ? submitted : board.position.replace(/@-?[\d.]+,-?[\d.]+|~-?[\d.]+/g, "");
    if (field.value === submitted) submitted = undefined;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    isBeingEdited = false;
    field.removeAttribute("aria-invalid");
    board.position = submitted = field.value;
    // On a phone the field is below the board, where the position or the error appears.
    board.scrollIntoView({ block: "nearest" });
  });
  board.addEventListener("coppice-error", (event) => {
    const { offset } = /** @type {CustomEvent<{offset?: number}>} */ (event).detail;
    // A position that needs more to be fetched is refused only after the old one has been shown again.
    field.value = submitted ?? field.value;
    field.setAttribute("aria-invalid", "true");
    if (offset === undefined) return;
    field.focus({ preventScroll: true });
    field.setSelectionRange(offset, offset + 1);
  });
}

// Only the site's own pages run this script, so an embedded game registers nothing on its host.
// The worker's downloads wait until the page has had its own. If it is refused, the site just needs the network.
addEventListener("load", () => setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 3000));
