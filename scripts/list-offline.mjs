// Tells the service worker which files to keep. Usage: node scripts/list-offline.mjs FOLDER

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";

const folder = process.argv[2];
const worker = `${folder}/offline.js`;
// The folders hold only previews for links and pictures for readers without scripts, and neither is needed offline.
const files = readdirSync(folder).filter((name) => /\.(html|css|js|wasm|svg)$/.test(name) && name !== "offline.js");

// A browser fetches the site anew when the worker's text changes, so that text depends on every file.
const hash = createHash("sha256");
for (const name of files) hash.update(readFileSync(`${folder}/${name}`));
const site = JSON.stringify({ digest: hash.digest("hex").slice(0, 12), files });
writeFileSync(worker, readFileSync(worker, "utf8").replace(/^const SITE = .*/m, `const SITE = ${site};`));
