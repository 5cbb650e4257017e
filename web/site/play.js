// Opens the game in a link, for play.html and embed.html.

import "./coppice.js";
import { fitToWindow } from "./frame.js";
import { readLink } from "./link.js";

const holder = /** @type {HTMLElement} */ (document.getElementById("shared"));

/** @param {import("./link.js").Shared} shared */
function show({ game, attributes }) {
  const element = document.createElement(`coppice-${game}`);
  attributes.forEach(([name, value]) => element.setAttribute(name, value));
  element.setAttribute("remember", location.hash);
  holder.replaceChildren(element);
  if (document.documentElement.matches(".embedded")) fitToWindow(element);
  holder.parentElement?.setAttribute("class", game === "lab" ? "wide" : "single");
  showRules((element.getAttribute("game") ?? game).split("/")[0]);
}

/** @param {string} game A game's name, or none for the heading that fits any. */
function showRules(game) {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".rules")]);
  const own = all.find((rules) => rules.dataset.game === game) ?? all[0];
  all.forEach((rules) => (rules.hidden = rules !== own));
  if (own) document.title = `${own.querySelector("h1")?.textContent} · Coppice`;
}

function open() {
  if (!location.hash) return show({ game: "hackenbush", attributes: [] });
  const link = readLink(location.hash);
  const known = customElements.get(`coppice-${link.game}`);
  if (known && !link.damage) return show(link);
  const message = Object.assign(document.createElement("p"), { role: "alert", className: "damage" });
  message.textContent = link.damage ?? `This link is for “${link.game}”, which this site does not have.`;
  holder.replaceChildren(message);
  showRules("");
  if (known && link.attributes.length) {
    const rescue = Object.assign(document.createElement("button"), { textContent: "Open what is left of it" });
    rescue.addEventListener("click", () => show(link));
    holder.append(rescue);
  }
}

holder.addEventListener("coppice-rules", ({ detail }) =>
  document.querySelector(".rules:not([hidden]) p")?.replaceChildren(detail.words),
);
addEventListener("hashchange", open);
open();
