// Writes a position into the places that the browser has for it: links, HTML, files and the clipboard.

import { writeLink } from "./link.js";

/** The element that asks, and the way to the engines. @typedef {{asker: HTMLElement, ask: typeof import("./engines.js").ask}} Context */
/** A `DrawFigure` request. @typedef {{record: {game: {name: string}}}} Figure */

/**
 * Text for an attribute. Besides HTML's own marks, it hides those that blog engines rewrite: braces
 * from Jekyll and Hugo, bars from kramdown, and double hyphens and shortcodes from WordPress.
 * @param {string} text
 */
const escape = (text) =>
  text.replace(/[&<>"'|`\r\n]|\{(?=[{%])|-(?=-)|\[/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));

/** @param {Context} context @param {object} request @returns {Promise<string>} */
const draw = ({ ask }, request) => ask({ engine: "pictures", name: "DrawFigure", request, budgetMs: Infinity });

/** @param {string} svg */
const dataUrl = (svg) =>
  `data:image/svg+xml;base64,${btoa(Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte)).join(""))}`;

/** @param {string} svg */
const sizeOf = (svg) => ["width", "height"].map((side) => Number(svg.match(new RegExp(` ${side}="(\\d+)"`))?.[1]));

/**
 * What stands in for a game where scripts do not run: its picture, and the words for that.
 * @param {Figure} figure @param {Context} context
 */
async function still(figure, context) {
  const svg = await draw(context, { ...figure, caption: "" });
  const [width, height] = sizeOf(svg);
  const shrink = Math.min(1, 320 / width, 260 / height);
  const description = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("title")?.textContent ?? "";
  const image = `<img alt="${escape(description)}" width="${Math.ceil(width * shrink)}" height="${Math.ceil(height * shrink)}" src="${dataUrl(svg)}" />`;
  return [image, description];
}

/** @param {{element: string, attributes: [string, string][], figure?: Figure}} request @param {Context} context */
async function writeTexts({ element: name, attributes, figure }, context) {
  /** The studio shares its preview. @type {HTMLElement} */
  const element = (figure && context.asker.shadowRoot?.querySelector("[part~=preview]")) || context.asker;
  // A bundler moves these scripts away from the pages that links open, and `site` says where those are.
  const given = context.asker.getAttribute("site");
  const site = given
    ? new URL(given.replace(/\/?$/, "/"), document.baseURI).href
    : import.meta.url.replace(/[^/]*$/, "");
  const fragment = writeLink({ game: name, attributes });
  const [link, tag] = [`${site}play.html#${fragment}`, `coppice-${name}`];

  const words = `Open this ${{ lab: "laboratory", value: "calculator" }[name] ?? name} in Coppice`;
  const [fallback, description] = figure ? await still(figure, context) : [words, words];
  const written = attributes.map(([name, value]) => ` ${name}="${escape(value)}"`).join("");
  /** @param {string} wanted */
  const has = (wanted) => attributes.some(([name]) => name === wanted);
  const frameHeight =
    (element.shadowRoot?.querySelector(".main, .tool, .studio")?.clientHeight ?? 460) +
    (has("caption") ? 60 : 0) +
    (has("moves") ? 136 : 0);
  return {
    link,
    snippet:
      `<script type="module" src="${escape(site)}coppice.js"></script>\n` +
      `<div><${tag}${written}><a href="${escape(link)}">${fallback}</a></${tag}></div>`,
    iframe:
      `<iframe src="${escape(`${site}embed.html#${fragment}`)}" title="${escape(description)}" ` +
      `width="100%" height="${frameHeight}" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`,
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

/** @param {{format: string, figure: Figure}} request @param {Context} context */
async function download({ format, figure }, context) {
  const extension = format === "TikZ" ? "tex" : format.toLowerCase();
  const text = await draw(context, { ...figure, format: extension === "tex" ? "tikz" : "svg" });
  return save(`${figure.record.game.name.replace("/", "-")}.${extension}`, text);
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
