// Writes a position into the places that the browser has for it: links, HTML, files and the clipboard.

import { heightOf } from "./frame.js";
import { writeLink } from "./link.js";
import { standAlone } from "./stand-alone.js";

/** The element that asks, and the way to the engines. @typedef {{asker: HTMLElement, ask: typeof import("./engines.js").ask}} Context */
/** An element, with its game or else its picture, if it has one.
 * @typedef {{element: string, attributes: [string, string][], record?: {game: {name: string}}, drawn?: [string, string]}} Shared */

/** The size of the smallest engine that draws. */
const GAMES = 1;
const NOTES_BUDGET_MS = 10_000;
/** @type {Record<string, string>} */
const NOUNS = {
  lab: "laboratory",
  value: "calculator",
  surreal: "calculator",
  conjecture: "claim",
  sheet: "problem sheet",
};

/**
 * Text for an attribute. Besides HTML's own marks, it hides those that blog engines rewrite: braces
 * from Jekyll and Hugo, bars from kramdown, and double hyphens and shortcodes from WordPress.
 * @param {string} text
 */
const escape = (text) =>
  text.replace(/[&<>"'|`\r\n]|\{(?=[{%])|-(?=-)|\[/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));

/** @param {Shared} shared @param {string} format @param {Context} context @returns {Promise<string | undefined>} */
async function pictureOf({ attributes, record, drawn }, format, { ask }) {
  if (!record) return drawn?.[format === "svg" ? 0 : 1];
  const request = { record, format, attributes, pale: false };
  return ask({ size: GAMES, name: "DrawFigure", request, budgetMs: NOTES_BUDGET_MS });
}

/** @param {string} svg */
const dataUrl = (svg) =>
  `data:image/svg+xml;base64,${btoa(Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte)).join(""))}`;

/** @param {string} svg */
const sizeOf = (svg) => ["width", "height"].map((side) => Number(svg.match(new RegExp(` ${side}="(\\d+)"`))?.[1]));

/**
 * What stands in for an element where scripts do not run: its picture if it has one, and the words for that.
 * @param {Shared} shared @param {Context} context
 */
async function still(shared, context) {
  const attributes = shared.attributes.filter(([name]) => name !== "caption");
  const svg = await pictureOf({ ...shared, attributes }, "svg", context);
  if (!svg) return Array(2).fill(`Open this ${NOUNS[shared.element] ?? shared.element} in Coppice`);
  const [width, height] = sizeOf(svg);
  const shrink = Math.min(1, (shared.drawn ? 640 : 320) / width, (has(shared, "inline") ? 36 : 260) / height);
  const description = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("title")?.textContent ?? "";
  const image = `<img alt="${escape(description)}" width="${Math.ceil(width * shrink)}" height="${Math.ceil(height * shrink)}" src="${dataUrl(svg)}" />`;
  return [image, description];
}

/** @param {Shared} shared @param {string} wanted */
const has = (shared, wanted) => shared.attributes.some(([name]) => name === wanted);

/** A bundler moves these scripts away from the pages that links open, and `site` says where those are. @param {Context} context */
function siteOf({ asker }) {
  const given = asker.getAttribute("site");
  return given ? new URL(given.replace(/\/?$/, "/"), document.baseURI).href : import.meta.url.replace(/[^/]*$/, "");
}

/** @param {string} name @param {[string, string][]} attributes @param {string} content */
const markup = (name, attributes, content) =>
  `<coppice-${name}${attributes.map(([name, value]) => ` ${name}="${escape(value)}"`).join("")}>${content}</coppice-${name}>`;

/** @param {string} site */
function warningAbout(site) {
  const { hostname } = new URL(site);
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\]|)$|\.localhost$/.test(hostname)
    ? `These point at ${hostname || "a file"}, which is your own computer, so they will not work for anyone else. Upload Coppice’s files to your site and share from there, or save one file below.`
    : "";
}

/** An element's height once it has its answers, or has been waited for long enough. @param {HTMLElement} element */
async function settledHeight(element) {
  const end = performance.now() + 2000;
  do await new Promise((resolve) => setTimeout(resolve, 30));
  while (element.shadowRoot?.querySelector(".waiting") && performance.now() < end);
  // The element is not on show if it is in a closed tab of the studio.
  return heightOf(element) || 460;
}

/** @param {Shared} shared @param {Context} context */
async function writeTexts(shared, context) {
  /** The studio shares its preview. @type {HTMLElement} */
  const element = (shared.record && context.asker.shadowRoot?.querySelector("[part~=preview]")) || context.asker;
  const [site, fragment] = [siteOf(context), writeLink({ game: shared.element, attributes: shared.attributes })];
  const [link, [fallback, description]] = [`${site}play.html#${fragment}`, await still(shared, context)];
  const script = `<script type="module" src="${escape(site)}coppice.js"></script>`;
  /** @param {string} content */
  const snippet = (content) => {
    const written = markup(shared.element, shared.attributes, `<a href="${escape(link)}">${content}</a>`);
    // In Markdown, a script at the start of a line would end the paragraph.
    return has(shared, "inline") ? written + script : `${script}\n<div>${written}</div>`;
  };
  const frameHeight = await settledHeight(element);
  return {
    link,
    snippet: snippet(`Open this ${NOUNS[shared.element] ?? (shared.record ? "game" : "figure")} in Coppice`),
    pictured: snippet(fallback),
    iframe:
      `<iframe src="${escape(`${site}embed.html#${fragment}`)}" title="${escape(description)}" ` +
      `width="100%" height="${frameHeight}" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`,
    warning: warningAbout(site),
  };
}

/** @param {string} svg */
async function rasterise(svg) {
  const [width, height] = sizeOf(svg).map((side) => 2 * side);
  const image = Object.assign(new Image(), { src: dataUrl(svg) });
  await image.decode().catch(() => {
    throw new Error("this page’s security policy does not allow making a PNG. Open the link, and download it there");
  });
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}

/** @param {{format: string, shared: Shared}} request @param {Context} context */
async function download({ format, shared }, context) {
  const extension = format === "TikZ" ? "tex" : format.toLowerCase();
  const name = `${shared.record?.game.name.replace("/", "-") ?? shared.element}.${extension}`;
  if (extension !== "html")
    return save(name, (await pictureOf(shared, extension === "tex" ? "tikz" : "svg", context)) ?? "");
  const [site, [fallback]] = [siteOf(context), await still(shared, context)];
  const element = markup(shared.element, [...shared.attributes, ["site", site], ["remember", "saved"]], fallback);
  return save(name, await standAlone(element, site));
}

/** A PNG is made from the text of an SVG picture. @param {string} name @param {string} text */
async function save(name, text) {
  const href = URL.createObjectURL(name.endsWith(".png") ? await rasterise(text) : new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

/** Says whether the clipboard took the text. @param {{text: string}} request */
async function copy({ text }) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The requests of `src/panels/share.rs`. @type {Record<string, (request: any, context: Context) => unknown>} */
const ANSWERERS = {
  Shared: writeTexts,
  Download: download,
  SaveFile: ({ name, text }) => save(name, text),
  CopyText: copy,
};

/** @param {string} name @param {unknown} request @param {Context} context */
export const answer = (name, request, context) => ANSWERERS[name](request, context);
