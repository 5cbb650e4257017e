// The loader. It defines the elements and holds their place on the page; the rest is fetched when
// one of them nears the screen. Its two imports are built into it, so a page pays for one small file.

import { ATTRIBUTES, ELEMENTS, OPENING } from "./elements.js";
import { BUNDLES } from "./modules.js";

/** @import { Bundle, Host, Widget } from "./host.js" */

/** Replaced by the build, so that files from different builds can tell. */
const RELEASE = "@BUILD@";
const RETRY_MS = 8000;

/** Written out in full, so that bundlers can follow them. */
const SCRIPTS = {
  host: () => import("./host.js"),
  engines: () => import("./engines.js"),
  scheme: () => import("./scheme.js"),
};

// Everything inside starts from initial values, so that the page's inherited styles stop here.
const PLACEHOLDER = `
:host { display: block; flex: 1 1 auto; min-width: 0; align-self: stretch; }
:host([hidden]) { display: none; }
.frame {
  all: initial; display: block; color: inherit; direction: ltr; visibility: inherit; break-inside: avoid;
  font: clamp(14px, 1em, 17px) / 1.35 sans-serif; font-family: var(--coppice-font, inherit);
  --main-height: var(--coppice-height, var(--natural-height));
}
:host([mode="figure" i]) .frame { --main-height: var(--coppice-height, 260px); }
:host(:is([mode="explore" i], [mode="puzzle" i])) .frame { --main-height: var(--coppice-height, calc(var(--natural-height) + 76px)); }
.frame > div { --coppice-height: initial; }
slot { display: grid; place-content: center; height: var(--main-height); overflow: hidden; border-radius: 14px; background: rgb(128 120 100 / 7%); }
:host([inline]:not([inline="false"])) slot { min-width: 0.9em; border-radius: 0.2em; background: rgb(128 120 100 / 20%); }
:host([moves]:not([mode="figure" i])) slot { height: calc(var(--main-height) + 136px); }
:host([inline]:not([inline="false"], [hidden])) { display: inline-block; vertical-align: -0.2em; }
:host([inline]:not([inline="false"])) .frame { --main-height: 1.15em; font-size: 1em; }
:host([mode="edit" i]) .frame { break-inside: auto; }
.caption, .notice { margin: 8px 0; font-size: 0.9em; text-align: center; overflow-wrap: anywhere; }
.caption { margin-bottom: 0; }
.caption:empty { display: none; }
.notice button { min-height: 36px; padding: 0 10px; border: 1px solid; border-radius: 9px; background: none; color: inherit; font: inherit; }`;

/** @typedef {{bundle: Bundle, createHost(element: HTMLElement, frame: HTMLElement, attribute: Host["attribute"]): Host}} Program */
/** A widget's state while it is not mounted. @typedef {{state: unknown, position?: string}} Saved */

/** The programs that have been asked for, by the size of their bundle. @type {(Promise<Program> | undefined)[]} */
const programs = [];
/** The elements on the page. @type {Set<CoppiceElement>} */
const present = new Set();
/** Missing in a browser that is too old. @type {CSSStyleSheet | undefined} */
let placeholder;
/** @type {IntersectionObserver | undefined} */
let watcher;

/**
 * Fetches a bundle and the scripts that serve it.
 * @param {number} size
 * @param {string} [query] Gets past a cache that holds another release, or that remembers a failure.
 * @returns {Promise<Program>}
 */
async function fetchProgram(size, query) {
  /** @param {string} file */
  const anew = (file) => import.meta.url.replace(/[^/]*$/, file + query);
  /** @param {string} name @param {() => Promise<any>} plainly */
  const fetchScript = (name, plainly) =>
    query ? import(/* @vite-ignore */ /* webpackIgnore: true */ anew(`${name}.js`)) : plainly();
  const { name, script, wasm } = BUNDLES[size];
  const scripts = await Promise.all(Object.entries({ [name]: script, ...SCRIPTS }).map((each) => fetchScript(...each)));
  if (!query && scripts.some((script) => script.BUILD !== RELEASE)) throw new Error("A script is stale.");
  const [bundle, { Host }, engines, scheme] = scripts;
  await bundle.default({ module_or_path: query ? anew(`${name}_bg.wasm`) : wasm() });
  return {
    bundle,
    createHost: (element, frame, attribute) => new Host(element, frame, attribute, engines, scheme, size),
  };
}

/** @param {number} size */
function loadProgram(size) {
  const program = (programs[size] ??= fetchProgram(size).catch(() => fetchProgram(size, `?fresh=${Date.now()}`)));
  program.catch(() => (programs[size] = undefined));
  return program;
}

/** @param {string} tag @param {object} [properties] @returns {HTMLElement} */
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

class CoppiceElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ATTRIBUTES;

  #inside = make("div");
  #caption = make("p", { className: "caption", part: "caption", dir: "auto" });
  /** Says why the element could not be loaded. @type {HTMLElement | undefined} */
  #notice;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retryTimer;
  /** The start that was last asked for. @type {string | undefined} */
  #start;
  /** Whether the attributes that go with a position are about that start. */
  #ownsOpening = true;
  /** Whether that start has yet to be opened. */
  #isPending = true;
  /** @type {Saved | undefined} */
  #saved;
  /** The size of bundle that a position has turned out to need. */
  #leastSize = 0;
  /** Where `remember` keeps the game. @type {string | undefined} */
  #storageKey;
  /** @type {{host: Host, widget: Widget, size: number, bundle: Bundle} | undefined} */
  #mounted;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    if (placeholder) root.adoptedStyleSheets = [placeholder];
    const frame = make("div", { className: "frame" });
    frame.style.setProperty("--natural-height", `${ELEMENTS[this.#name].height}px`);
    this.#inside.append(make("slot"));
    frame.append(this.#inside, this.#caption);
    root.append(frame);
  }

  get #name() {
    return this.localName.slice("coppice-".length);
  }

  /** An attribute or, if the name starts with two hyphens, a custom property. @param {string} name */
  #given(name) {
    return name.startsWith("--")
      ? getComputedStyle(this).getPropertyValue(name) || undefined
      : (this.getAttribute(name) ?? undefined);
  }

  /** The smallest bundle that can show the element. */
  get #need() {
    const game = this.#name === "game" ? ELEMENTS[this.getAttribute("game") ?? ""] : undefined;
    return Math.max((game?.isGame ? game : ELEMENTS[this.#name]).size, this.#leastSize);
  }

  get #isReady() {
    return this.#mounted && !this.#isPending && this.#mounted.size >= this.#need;
  }

  /** The position now. Setting it starts again. */
  get position() {
    return (
      (this.#isPending ? undefined : (this.#mounted?.widget.position() ?? this.#saved?.position)) ?? this.#start ?? ""
    );
  }

  /** @param {string | null | undefined} text */
  set position(text) {
    const [start, attribute] = [text == null ? undefined : String(text), this.getAttribute("position")];
    this.#open(start, attribute === null || attribute === start);
  }

  /** @param {string | undefined} start @param {boolean} ownsOpening */
  #open(start, ownsOpening) {
    [this.#start, this.#ownsOpening, this.#saved] = [start, ownsOpening, undefined];
    this.#isPending = !this.#mounted || this.#mounted.size < this.#need;
    if (!this.#mounted) return;
    if (!this.#isPending) this.#mounted.widget.open(start, ownsOpening);
    if (this.#mounted.widget.isOutgrown()) {
      this.#leastSize = this.#mounted.size + 1;
      this.#isPending = true;
    }
    if (this.#isPending) this.load();
  }

  #configure() {
    this.#showCaption();
    this.#mounted?.widget.configure();
  }

  #showCaption() {
    const [text, typeset] = [this.#given("caption") ?? "", this.#mounted?.bundle.typeset];
    if (typeset && !["false", undefined].includes(this.#given("math"))) this.#caption.innerHTML = typeset(text);
    else this.#caption.textContent = text;
  }

  /** @param {string} name @param {string | null} old @param {string | null} value */
  attributeChangedCallback(name, old, value) {
    if (OPENING.includes(name)) this.#open(this.#start, true);
    else if (name === "position") {
      if (value !== old || value !== this.#start) this.#open(value ?? undefined, true);
    } else if (!ELEMENTS[this.#name].isGame || (name !== "game" && name !== "rules")) this.#configure();
    else if ((name === "rules" || (name === "game" && this.#name === "game")) && value !== old) {
      const [wasMounted, recalled] = [this.#mounted, this.#storageKey && !this.#isPending && this.#saved];
      this.#unmount();
      this.#open(this.#start, this.#ownsOpening);
      // A page may set the amounts only after the game was recalled. The widget refuses it if it is of another game.
      if (recalled) [this.#saved, this.#isPending] = [recalled, false];
      // The position is likely to be changed next, and `load` reads it only later.
      if (wasMounted) this.load();
    }
  }

  connectedCallback() {
    // A script may have set the property before the element was defined.
    const early = Object.getOwnPropertyDescriptor(this, "position");
    if (early && Reflect.deleteProperty(this, "position")) this.position = early.value;
    present.add(this);
    if (this.#mounted) return this.#mounted.host.matchPage();
    this.#recall();
    watcher?.observe(this);
  }

  disconnectedCallback() {
    present.delete(this);
    watcher?.unobserve(this);
    // An element that is only being moved is back before this runs.
    setTimeout(() => {
      if (this.isConnected || !this.#mounted) return;
      this.#store();
      this.#saved = this.#save();
      this.#unmount();
    });
  }

  /** Puts the keyboard on the board. @param {FocusOptions} [options] */
  focus(options) {
    if (this.hasAttribute("tabindex")) super.focus(options);
    else this.#mounted?.host.focus(options);
  }

  #save() {
    const widget = this.#mounted?.widget;
    const state = widget?.save();
    return state == null ? undefined : { state, position: widget?.position() };
  }

  #unmount() {
    this.#mounted?.widget.free();
    this.#mounted?.host.close();
    this.#mounted = undefined;
    this.#inside.replaceChildren(make("slot"));
  }

  #store() {
    const saved = this.#storageKey && this.#save();
    try {
      if (this.#storageKey && saved) sessionStorage.setItem(this.#storageKey, JSON.stringify(saved));
    } catch {
      // Where the page may not store anything, the game lasts until the page is left.
    }
  }

  #recall() {
    if (this.#storageKey || !this.hasAttribute("remember")) return;
    this.#storageKey = JSON.stringify([this.localName, location.pathname, this.getAttribute("remember"), this.#start]);
    try {
      this.#saved = JSON.parse(sessionStorage.getItem(this.#storageKey) ?? "null") ?? undefined;
      this.#isPending = !this.#saved;
    } catch {
      // As in `#store`.
    }
  }

  /** Starts the element now, wherever it is on the page. Resolves once it has, or has failed to. */
  async load() {
    watcher?.unobserve(this);
    if (!placeholder)
      return this.#explain("This browser is too old to play this. It needs Safari 16.4, Firefox 115 or Chrome 110.");
    if (this.#isReady) return;
    // One bundle serves the whole page, so that what bundles have in common is fetched once.
    const needs = [this, ...present].map((element) => element.#need);
    const size = Math.max(...needs, programs.findLastIndex(Boolean));
    try {
      const program = await loadProgram(size);
      if (!this.isConnected || this.#isReady) return;
      if (size >= this.#need) this.#mount(program, size);
      if (size < this.#need) await this.load();
    } catch (error) {
      console.error(error);
      if (import.meta.url.startsWith("file:"))
        this.#explain("This cannot be played from a disk. Open the page from a web server.");
      else this.#explain("This widget could not be loaded. Check your connection, or reload the page.", true);
    }
  }

  /** A game that is already on the board moves to the new widget. @param {Program} program @param {number} size */
  #mount({ bundle, createHost }, size) {
    const [saved, inside] = [this.#save() ?? this.#saved, make("div")];
    const host = createHost(this, inside, (name) => this.#given(name));
    const widget = bundle.mount(host);
    const isRestored = saved && widget.restore(saved.state);
    if (!widget.isOutgrown() && (this.#isPending || !isRestored)) widget.open(this.#start, this.#ownsOpening);
    if (widget.isOutgrown()) {
      this.#leastSize = size + 1;
      widget.free();
      return host.close();
    }
    this.#unmount();
    this.#notice?.remove();
    this.#inside.replaceWith(inside);
    this.#mounted = { host, widget, size, bundle };
    this.#inside = inside;
    this.#saved = undefined;
    this.#isPending = false;
    this.#showCaption();
  }

  /** @param {string} words @param {boolean} [mayPass] Whether to try again. */
  #explain(words, mayPass) {
    clearTimeout(this.#retryTimer);
    if (mayPass) this.#retryTimer = setTimeout(() => this.#retry(), RETRY_MS);
    if (this.#notice?.isConnected) return;
    this.#notice = make("p", { className: "notice", part: "error", textContent: `${words} ` });
    this.#notice.setAttribute("role", "alert");
    if (mayPass) this.#notice.append(make("button", { textContent: "Try again", onclick: () => this.load() }));
    this.#inside.before(this.#notice);
  }

  #retry() {
    if (this.#notice?.isConnected) this.load();
  }

  /** Listens for what concerns every element. */
  static watchPage() {
    /** @param {string} name @param {(element: CoppiceElement) => void} act */
    const on = (name, act) => addEventListener(name, () => present.forEach(act));
    on("beforeprint", (element) => element.load());
    on("online", (element) => element.#retry());
    // A phone may close a hidden page without any further event.
    for (const name of ["pagehide", "visibilitychange"]) on(name, (element) => element.#store());
    watcher = new IntersectionObserver(
      (entries) =>
        entries.forEach((entry) => entry.isIntersecting && /** @type {CoppiceElement} */ (entry.target).load()),
      { rootMargin: "600px" },
    );
  }
}

// There is nothing to define on a server, nor for a second copy of this script.
if (globalThis.customElements && !customElements.get("coppice-hackenbush")) {
  if ("adoptedStyleSheets" in document && CSS.supports("container-type: size")) {
    placeholder = new CSSStyleSheet();
    placeholder.replaceSync(PLACEHOLDER);
  }
  CoppiceElement.watchPage();
  for (const name in ELEMENTS) customElements.define(`coppice-${name}`, class extends CoppiceElement {});
}
