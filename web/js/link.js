// The format of links. Every version that was released must go on opening: see docs/formats.md.

import { ATTRIBUTES, NEVER_IN_LINKS } from "./elements.js";

/** The fields that hold attributes. */
const VERSION_1 = ["position", "moves", "mode", "side", "first", "level", "puzzle", "palette", "ground", "caption"];
/** The attribute `game` is written as `ruleset`, since the field `game` names the element. */
const VERSION_2 = ATTRIBUTES.filter((name) => !NEVER_IN_LINKS.includes(name)).map((name) =>
  name === "game" ? "ruleset" : name,
);

/** @typedef {{game: string, attributes: [string, string][]}} Shared */

/**
 * FNV-1a. Most of a position is a position too, so only a check can tell that a link was cut short.
 * @param {Shared} shared
 */
function check({ game, attributes }) {
  const bytes = new TextEncoder().encode(JSON.stringify([game, attributes]));
  return (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0).toString(36);
}

/** The part of a link after `#`. @param {Shared} shared */
export function writeLink(shared) {
  const held = shared.attributes.map(([name, value]) => [name === "game" ? "ruleset" : name, value]);
  // The oldest version that will do is written, so that older sites can open it too.
  const version = held.every(([name]) => VERSION_1.includes(name)) ? "1" : "2";
  const fields = [["v", version], ["game", shared.game], ...held, ["check", check(shared)]];
  // Markdown would read a pair of stars or underscores as emphasis.
  return String(new URLSearchParams(fields)).replaceAll("*", "%2A").replaceAll("_", "%5F");
}

/**
 * What a link holds, as far as it can be read, and what is wrong with it.
 * @param {string} fragment @returns {Shared & {damage?: string}}
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, "").replaceAll("&amp;", "&"));
  const version = Number(fields.get("v"));
  const held = [...fields].filter(([name]) => (version === 1 ? VERSION_1 : VERSION_2).includes(name));
  /** @type {Shared} */
  const shared = {
    game: fields.get("game") ?? "",
    attributes: held.map(([name, value]) => [name === "ruleset" ? "game" : name, value]),
  };
  if (version > 2) {
    return { ...shared, damage: "This link was made by a later release of Coppice than the one on this site." };
  }
  // A link pasted into a sentence may pick up its punctuation.
  const whole = version >= 1 && fields.get("check")?.match(/^[0-9a-z]*/)?.[0] === check(shared);
  return whole ? shared : { ...shared, damage: "This link is damaged: part of it was changed or cut off on the way." };
}
