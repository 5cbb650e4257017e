// What a bundle needs from the browser. `src/host.rs` is the other side.
//
// The loader hands this script the others that it uses. A browser remembers that an import has
// failed, so an import here could never be tried again.

/** @import { Failure } from "./runner.js" */
/** @typedef {import("./light.js").Widget} Widget */
/** @typedef {{mount(host: Host): Widget, typeset(caption: string): string}} Bundle */

const EVENTS = ["move", "end", "answer", "hint", "rules", "position", "error", "choose", "change"].map(
  (name) => `coppice-${name}`,
);

/** Style sheets by their text, shared between elements. @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** Whether a key does something in the widget, and so is not for the page's shortcuts. @param {KeyboardEvent} event */
function isUsed({ defaultPrevented, key, target }) {
  const node = /** @type {HTMLElement} */ (target);
  if (defaultPrevented) return true;
  if (node.matches("input, textarea, select")) return key !== "Tab" && key !== "Escape";
  if (key === "Enter" || key === " ") return node.matches("button, summary, a");
  const scrolls = node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight;
  return scrolls && node.tabIndex === 0 && /^(Arrow|Page|Home|End)/.test(key);
}

/** Keeps from the page the keys that the widget uses, and the events of elements inside it. @param {HTMLElement} frame */
function containEvents(frame) {
  /** The keys that were used when they last went down. @type {Set<string>} */
  const used = new Set();
  frame.addEventListener("keydown", (event) => (isUsed(event) ? used.add(event.code) : used.delete(event.code)));
  for (const name of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    frame.addEventListener(name, (event) => used.has(event.code) && event.stopPropagation());
  }
  for (const name of EVENTS) frame.addEventListener(name, (event) => event.stopPropagation());
}

export class Host {
  #element;
  #engines;
  #background;
  #size;

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} frame The node that the bundle draws in.
   * @param {(name: string) => string | undefined} attribute Reads an attribute, or a custom property.
   * @param {typeof import("./engines.js")} engines
   * @param {typeof import("./scheme.js")} scheme
   * @param {number} size The size of the bundle, and so the least size of its engine.
   */
  constructor(element, frame, attribute, engines, scheme, size) {
    this.frame = frame;
    this.attribute = attribute;
    this.elementName = element.localName.slice("coppice-".length);
    this.#element = element;
    this.#engines = engines;
    this.#size = size;
    this.#background = scheme.followBackground(element, frame);
    containEvents(frame);
  }

  matchPage() {
    this.#background.update();
  }

  close() {
    this.#background.stop();
  }

  /** The widget passes the focus on from its board to a move. @param {FocusOptions} [options] */
  focus(options) {
    /** @type {HTMLElement | null} */
    const board = this.frame.querySelector(".board[data-region]") ?? this.frame.querySelector("input, button");
    board?.focus(options);
  }

  /** @param {string} css */
  adopt(css) {
    const sheet = sheets.get(css) ?? new CSSStyleSheet();
    if (!sheets.has(css)) sheet.replaceSync(css);
    sheets.set(css, sheet);
    const adopted = this.#element.shadowRoot?.adoptedStyleSheets;
    if (!adopted?.includes(sheet)) adopted?.push(sheet);
  }

  warm() {
    this.#engines.warm(this.#size);
  }

  /**
   * Listeners run after the bundle has returned and redrawn, so they may change the element.
   * @param {string} name @param {unknown} detail
   */
  emit(name, detail) {
    queueMicrotask(() => this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })));
  }

  /** @param {string} name @param {any} request */
  async #askBrowser(name, request) {
    const { answer } = await this.#engines.importScript("share", () => import("./share.js"));
    return answer(name, request, { asker: this.#element, ask: this.#engines.ask });
  }

  /**
   * @param {boolean} isForBrowser @param {string} name @param {any} request
   * @param {number} budgetMs @param {number} delayMs The answer is held back for this long.
   * @param {(answer: unknown, failure?: Failure) => void} then
   * @returns {() => void} Withdraws the request.
   */
  ask(isForBrowser, name, request, budgetMs, delayMs, then) {
    const control = new AbortController();
    const delay = delayMs && new Promise((resolve) => setTimeout(resolve, delayMs));
    const answer = isForBrowser
      ? this.#askBrowser(name, request)
      : this.#engines.ask({ size: this.#size, name, request, budgetMs }, control.signal);
    Promise.all([answer, delay]).then(
      ([answer]) => control.signal.aborted || then(answer),
      (error) =>
        control.signal.aborted || then(undefined, error.kind ? error : { kind: "limit", cause: error.message }),
    );
    return () => control.abort();
  }
}
