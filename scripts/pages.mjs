// Writes a page for each file in the folders given: the front page, with another title and <main>.

import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { figure } from "../dist/api.js";

const SETTINGS = /<form class="settings" data-sets.*?<\/form>/s;
const EMPTY_WIDGET = /(<coppice-([a-z-]+)[^>]*?(?: position="([^"]*)"[^>]*)?>)(?=<\/coppice)/g;
const GAMES = ["hackenbush", "chocolate", "subdivvy", "make-it-more", "sum"];

const front = readFileSync("dist/index.html", "utf8");
let pictures = 0;
mkdirSync("dist/figures", { recursive: true });

/** What a reader without scripts sees in place of a widget. @param {string} name @param {string} [position] */
async function fallback(name, position) {
  if (!GAMES.includes(name) || position === undefined) {
    return `<p class="aside">With JavaScript, this is a tool to try ${position ? `<code>${position}</code>` : "it"} in.</p>`;
  }
  const [file, svg] = [`figures/${++pictures}.svg`, await figure(/** @type {any} */ (name), position, "svg")];
  writeFileSync(`dist/${file}`, svg);
  return `<img src="${file}" alt="${svg.split(/<\/?title>/)[1]}">`;
}

for (const folder of process.argv.slice(2)) {
  for (const name of readdirSync(folder)) {
    const [, title, body] = readFileSync(`${folder}/${name}`, "utf8").split(/<\/?title>/);
    /** @type {string[]} */
    const fallbacks = [];
    for (const [, , element, position] of body.matchAll(EMPTY_WIDGET))
      fallbacks.push(await fallback(element, position));
    // An empty form of settings stands for the front page's.
    const main = body
      .replace(SETTINGS, front.match(SETTINGS)?.[0] ?? "")
      .replace(EMPTY_WIDGET, (tag) => `${tag}<noscript>${fallbacks.shift()}</noscript>`);
    writeFileSync(
      `dist/${name}`,
      front
        .replace(/(?<=<title>).*(?=<\/title>)/, `${title} · Coppice`)
        .replace(/(?<=<main>).*(?=<\/main>)/s, () => main),
    );
  }
}
