// What a bundle needs from the browser. `src/host.rs` is the other side.

import { ask, warm } from "./engines.js";
import { followBackground } from "./scheme.js";

/** @typedef {import("./hackenbush.js").Widget} Widget */
/** @typedef {{default(): Promise<unknown>, mount(host: Host): Widget}} Bundle */

/** @type {Map<Bundle, Promise<unknown>>} */
const instances = new Map();
/** Style sheets by their text, shared between elements. @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Starts a bundle's WebAssembly, once for all the elements that use it.
 * @param {Bundle} bundle
 */
export function instantiate(bundle) {
  const instance = instances.get(bundle) ?? bundle.default();
  instances.set(bundle, instance);
  instance.catch(() => instances.delete(bundle));
  return instance;
}

export class Host {
  #element;
  #background;

  /** @param {HTMLElement} element @param {HTMLElement} frame The node that the bundle draws in. */
  constructor(element, frame) {
    this.#element = element;
    this.frame = frame;
    this.#background = followBackground(element, frame);
  }

  matchPage() {
    this.#background.update();
  }

  close() {
    this.#background.stop();
  }

  /** @param {string} name */
  attribute(name) {
    return this.#element.getAttribute(name) ?? undefined;
  }

  /** @param {string} css */
  adopt(css) {
    const sheet = sheets.get(css) ?? new CSSStyleSheet();
    if (!sheets.has(css)) sheet.replaceSync(css);
    sheets.set(css, sheet);
    const adopted = this.#element.shadowRoot?.adoptedStyleSheets;
    if (!adopted?.includes(sheet)) adopted?.push(sheet);
  }

  /** @param {import("./runner.js").EngineName} engine */
  warm(engine) {
    warm(engine);
  }

  /**
   * Listeners run after the bundle has returned and redrawn, so they may change the element.
   * @param {string} name @param {unknown} detail
   */
  emit(name, detail) {
    queueMicrotask(() => this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })));
  }

  /**
   * @param {import("./runner.js").EngineName | "share"} engine @param {any} question @param {number} delayMs
   * @param {(answer: unknown, refusal?: string) => void} then
   * @returns {() => void} Withdraws the question.
   */
  ask(engine, question, delayMs, then) {
    const control = new AbortController();
    const delay = delayMs && new Promise((resolve) => setTimeout(resolve, delayMs));
    const answer =
      engine === "share"
        ? import("./share.js").then(({ share }) => share(this.#element, question))
        : ask(engine, question, control.signal);
    Promise.all([answer, delay]).then(
      ([answer]) => control.signal.aborted || then(answer),
      (error) => control.signal.aborted || then(undefined, error.message),
    );
    return () => control.abort();
  }
}
