// The loader. It defines the elements and holds their place on the page; the rest is fetched when
// one of them nears the screen.

/** @import { Bundle, Host, Widget } from "./host.js" */

/**
 * Each element's bundle, and its height in pixels when played.
 * @type {Record<string, [() => Promise<Bundle>, number]>}
 */
const ELEMENTS = {
  hackenbush: [() => import("./hackenbush.js"), 460],
  chocolate: [() => import("./chocolate.js"), 460],
  subdivvy: [() => import("./subdivvy.js"), 440],
  "make-it-more": [() => import("./make-it-more.js"), 440],
  sum: [() => import("./sum.js"), 540],
  surreal: [() => import("./surreal.js"), 420],
  "number-tree": [() => import("./number-tree.js"), 690],
  closure: [() => import("./closure.js"), 560],
  conjecture: [() => import("./conjecture.js"), 260],
  studio: [() => import("./studio.js"), 800],
};

/** Whether a Hackenbush text has an infinite count in it. `api.js` asks the same, but the loader imports nothing. @param {string} text */
const isInfinite = (text) => /\^[\s\d(*+·×]*[wωo]/i.test(text.replace(/\{[^}]*\}/g, ""));
const infinite = () => import("./infinite.js");

const SETTINGS = ["mode", "side", "first", "level", "palette", "ground", "puzzle", "difficulty", "seed"];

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
slot { display: grid; place-content: center; height: var(--main-height); overflow: hidden; }
:host([moves]:not([mode="figure" i])) slot { height: calc(var(--main-height) + 136px); }
.caption { margin: 8px 0 0; font-size: 0.9em; text-align: center; overflow-wrap: anywhere; }
.caption:empty { display: none; }`;

/** @type {CSSStyleSheet | undefined} */
let placeholder;
/** @type {IntersectionObserver | undefined} */
let watcher;
/** Elements on the page that have not started. @type {Set<CoppiceElement>} */
const waiting = new Set();

class CoppiceElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ["position", "moves", "caption", ...SETTINGS];

  #kind = ELEMENTS[this.localName.slice("coppice-".length)];
  #frame = document.createElement("div");
  #inside = document.createElement("div");
  #caption = document.createElement("p");
  /** The start that was last asked for. @type {string | undefined} */
  #start;
  /** The game of an element that has left the page. @type {{state: string[], position?: string} | undefined} */
  #saved;
  /** @type {{host: Host, widget: Widget, source: () => Promise<Bundle>} | undefined} */
  #mounted;

  /** Whether the start that was asked for is waiting for another bundle. */
  #swapping = false;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = placeholder ? [placeholder] : [];
    this.#frame.className = "frame";
    this.#frame.style.setProperty("--natural-height", `${this.#kind[1]}px`);
    this.#caption.className = this.#caption.part.value = "caption";
    this.#inside.append(document.createElement("slot"));
    this.#frame.append(this.#inside, this.#caption);
    root.append(this.#frame);
  }

  /** The position now. Setting it starts again. */
  get position() {
    if (this.#swapping) return this.#start ?? "";
    return this.#mounted?.widget.position() ?? this.#saved?.position ?? this.#start ?? "";
  }

  set position(text) {
    this.#open(String(text));
  }

  /** The `moves` attribute belongs to the `position` attribute, and not to one that a script set. */
  get #played() {
    return (this.#start === (this.getAttribute("position") ?? undefined) && this.getAttribute("moves")) || "";
  }

  /** @param {string | undefined} text */
  #open(text) {
    [this.#start, this.#saved] = [text, undefined];
    this.#swapping = Boolean(this.#mounted && this.#mounted.source !== this.#source);
    if (this.#swapping) this.load();
    else this.#mounted?.widget.open(text, this.#played);
  }

  /** Infinite Hackenbush has a bundle of its own, so that finite posts do not pay for it. */
  get #source() {
    return this.#kind === ELEMENTS.hackenbush && isInfinite(this.#start ?? "") ? infinite : this.#kind[0];
  }

  #unmount() {
    this.#mounted?.widget.free();
    this.#mounted?.host.close();
    this.#mounted = undefined;
  }

  /** @param {string} name @param {string | null} old @param {string | null} value */
  attributeChangedCallback(name, old, value) {
    if (name === "caption") this.#caption.textContent = value;
    else if (name === "moves") this.#open(this.#start);
    else if (name !== "position") this.#mounted?.widget.configure();
    else if (value !== old || value !== this.#start) this.#open(value ?? undefined);
  }

  connectedCallback() {
    // A script may have set the property before the element was defined.
    const early = Object.getOwnPropertyDescriptor(this, "position");
    if (early && Reflect.deleteProperty(this, "position")) this.position = early.value;
    if (this.#mounted) return this.#mounted.host.matchPage();
    waiting.add(this);
    watcher?.observe(this);
  }

  disconnectedCallback() {
    waiting.delete(this);
    watcher?.unobserve(this);
    // An element that is only being moved is back before this runs.
    setTimeout(() => {
      if (this.isConnected || !this.#mounted) return;
      const { widget } = this.#mounted;
      const state = widget.save();
      this.#saved = state.length ? { state, position: widget.position() } : undefined;
      this.#start = state[0] ?? this.#start;
      this.#unmount();
      this.#inside.replaceChildren(document.createElement("slot"));
    });
  }

  /** Starts the element now, wherever it is on the page. Resolves once it has, or has failed to. */
  async load() {
    waiting.delete(this);
    watcher?.unobserve(this);
    const source = this.#source;
    try {
      const [{ Host, instantiate }, bundle] = await Promise.all([import("./host.js"), source()]);
      await instantiate(bundle);
      if (!this.isConnected || (this.#mounted && !this.#swapping)) return;
      if (source !== this.#source) return void (await this.load());
      this.#swapping = false;
      const inside = document.createElement("div");
      const host = new Host(this, inside);
      const widget = bundle.mount(host);
      if (this.#saved) widget.restore(this.#saved.state);
      else widget.open(this.#start, this.#played);
      if (this.#mounted && widget.position() === undefined) {
        // The position was refused, so the game before it stays, with the reason.
        this.#mounted.widget.fault = widget.fault;
        widget.free();
        return host.close();
      }
      this.#unmount();
      this.#mounted = { host, widget, source };
      this.#inside.replaceWith(inside);
      this.#inside = inside;
    } catch (error) {
      this.#swapping = false;
      const message = document.createElement("p");
      message.part.value = "error";
      message.className = "caption";
      message.textContent = `This widget could not be loaded: ${error instanceof Error ? error.message : error}`;
      if (this.#mounted) this.#mounted.widget.fault = message.textContent;
      else this.#inside.replaceChildren(document.createElement("slot"), message);
    }
  }
}

// There is nothing to define on a server, nor for a second copy of this script.
if (globalThis.customElements && !customElements.get("coppice-hackenbush")) {
  placeholder = new CSSStyleSheet();
  placeholder.replaceSync(PLACEHOLDER);
  watcher = new IntersectionObserver(
    (entries) =>
      entries.forEach((entry) => entry.isIntersecting && /** @type {CoppiceElement} */ (entry.target).load()),
    { rootMargin: "600px" },
  );
  addEventListener("beforeprint", () => waiting.forEach((element) => element.load()));
  for (const name in ELEMENTS) customElements.define(`coppice-${name}`, class extends CoppiceElement {});
}
