// Writes a position into the places that the browser has for it: links, HTML, files and the clipboard.

import { ask } from "./engines.js";
import { SHARED, writeLink } from "./link.js";

/**
 * `positions` holds the position and the moves to share, and `player` starts; the rest is a question for a picture.
 * @typedef {{call: string, game: string, text: string, positions: string[], player: string, format: string, caption: string}} Request
 */

/**
 * Text for an attribute. Besides HTML's own marks, it hides those that blog engines rewrite: braces
 * from Jekyll and Hugo, bars from kramdown, and double hyphens and shortcodes from WordPress.
 * @param {string} text
 */
const escape = (text) =>
  text.replace(/[&<>"'|`\r\n]|\{(?=[{%])|-(?=-)|\[/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));

/** @param {HTMLElement} element @param {Request} request @param {string} format @returns {Promise<string>} */
const picture = (element, request, format, caption = element.getAttribute("caption") ?? "") =>
  ask("pictures", { ...request, format, caption });

/** @param {string} svg */
const dataUrl = (svg) =>
  `data:image/svg+xml;base64,${btoa(Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte)).join(""))}`;

/** @param {string} svg */
const sizeOf = (svg) => ["width", "height"].map((side) => Number(svg.match(new RegExp(` ${side}="(\\d+)"`))?.[1]));

/** @param {HTMLElement} element @param {Request} request */
async function kit(element, request) {
  // A bundler moves these scripts away from the pages that links open, and `site` says where those are.
  const given = element.getAttribute("site");
  const site = given
    ? new URL(given.replace(/\/?$/, "/"), document.baseURI).href
    : import.meta.url.replace(/[^/]*$/, "");
  /** @type {Record<string, string | null>} */
  const now = {
    position: request.positions[0],
    moves: request.positions[1] || null,
    first: request.player === "right" ? "right" : null,
  };
  const attributes = SHARED.flatMap((name) => {
    const value = name in now ? now[name] : element.getAttribute(name);
    return value === null ? [] : [/** @type {[string, string]} */ ([name, value.toWellFormed()])];
  });
  const fragment = writeLink({ game: request.game, attributes });
  const [link, tag] = [`${site}play.html#${fragment}`, `coppice-${request.game}`];

  const svg = await picture(element, request, "svg", "");
  const [width, height] = sizeOf(svg);
  const shrink = Math.min(1, 320 / width, 260 / height);
  const description = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("title")?.textContent ?? "";
  const image = `<img alt="${escape(description)}" width="${Math.ceil(width * shrink)}" height="${Math.ceil(height * shrink)}" src="${dataUrl(svg)}">`;
  const written = attributes.map(([name, value]) => ` ${name}="${escape(value)}"`).join("");
  const frameHeight =
    (element.shadowRoot?.querySelector(".main")?.clientHeight ?? 460) +
    (element.hasAttribute("caption") ? 60 : 0) +
    (now.moves ? 136 : 0);
  return {
    link,
    snippet:
      `<script type="module" src="${escape(site)}coppice.js"></script>\n` +
      `<div><${tag}${written}><a href="${escape(link)}">${image}</a></${tag}></div>`,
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
    throw new Error("This page’s security policy does not allow making a PNG. Open the link, and download it there.");
  });
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}

/** @param {HTMLElement} element @param {Request} request */
async function download(element, request) {
  const extension = request.format === "TikZ" ? "tex" : request.format.toLowerCase();
  const text = await picture(element, request, extension === "tex" ? "tikz" : "svg");
  return save(`${request.game}.${extension}`, extension === "png" ? await rasterise(text) : text);
}

/** @param {string} name @param {BlobPart} content */
function save(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${name}.`;
}

/** @param {HTMLElement} asker @param {Request} request @returns {Promise<unknown>} */
export async function share(asker, request) {
  /** The studio shares its preview. @type {HTMLElement} */
  const element = asker.shadowRoot?.querySelector("[part~=preview]") ?? asker;
  if (request.call === "save") return save(request.caption, request.text);
  if (request.call === "kit") return kit(element, request);
  if (request.call === "download") return download(element, request);
  try {
    await navigator.clipboard.writeText(request.text);
    return `${request.caption} copied.`;
  } catch {
    return "This page may not use the clipboard. The text is selected, for you to copy.";
  }
}
