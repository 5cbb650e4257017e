// The licences of Coppice and of everything that is compiled into its modules.

import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { shippedCrates } from "./crates.mjs";

/** @import { Crate } from "./crates.mjs" */

const OWN = readFileSync("LICENSE", "utf8").trim();

/** The MIT licence, in the name of others. @param {string} holders */
const mitFor = (holders) => OWN.replace(/^Copyright .*/m, `Copyright (c) ${holders}`);

/** The texts that a crate asks to have passed on. Where it offers a choice, MIT is taken. @param {Crate} crate */
function noticesOf({ name, license, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const offersMit = /\bMIT\b/.test(license) && !license.includes(" AND ");
  const mitFiles = files.filter((file) => /mit/i.test(file));
  const chosen = offersMit && mitFiles.length ? mitFiles : files;
  if (chosen.length) return chosen.map((file) => readFileSync(join(folder, file), "utf8").trim());
  if (offersMit) return [mitFor(authors.join(", ") || `The authors of ${name}`)];
  throw new Error(`${name} is under ${license}, but comes with no text of it.`);
}

export function licences() {
  /** Those who share each text. */
  const owners = new Map([
    [OWN, ["Coppice"]],
    [mitFor("The Rust Project Developers"), ["Rust’s standard library"]],
  ]);
  for (const crate of shippedCrates()) {
    for (const text of noticesOf(crate))
      owners.set(text, [...(owners.get(text) ?? []), `${crate.name} ${crate.version}`]);
  }
  const rule = "=".repeat(80);
  const sections = [...owners].map(([text, names]) => `${rule}\n${names.join("\n")}\n${rule}\n\n${text}\n`);
  // A browser that is not told the encoding of a text file goes by this mark.
  return `\ufeffThe licences of Coppice, and of the libraries that are compiled into it.\n\n${sections.join("\n")}`;
}
