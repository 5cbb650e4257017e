// Trunk runs this once it has written the modules and the front page. It adds the rest of dist/, which is both the
// site and the npm package.

import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { licences } from "./licences.mjs";
import { minifyScripts, writeScripts } from "./scripts.mjs";

const folder = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";

/** The types of the modules' own scripts are no part of the package, but our scripts are checked against them. */
function setTypesAside() {
  mkdirSync("target/types", { recursive: true });
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".d.ts"))) {
    renameSync(`${folder}/${name}`, `target/types/${name}`);
  }
}

function writePackage() {
  const { name, version, description, license, type, engines } = JSON.parse(readFileSync("package.json", "utf8"));
  const exports = { ".": "./api.js", "./jsx": { types: "./jsx.d.ts" }, "./*": "./*" };
  const manifest = {
    name,
    version,
    description,
    license,
    type,
    engines,
    exports,
    customElements: "custom-elements.json",
    files: ["*", "!*.zip"],
  };
  writeFileSync(`${folder}/package.json`, JSON.stringify(manifest, null, 2));
  writeFileSync(`${folder}/licences.txt`, licences());
  cpSync("LICENSE", `${folder}/LICENSE`);
  cpSync("web/js/README.md", `${folder}/README.md`);
  cpSync("web/js/api.d.ts", `${folder}/api.d.ts`);
}

/** Tells the service worker which files to keep. The folders hold only pictures that are not needed offline. */
function listOfflineFiles() {
  const files = readdirSync(folder).filter(
    (name) => /\.(html|css|js|wasm|svg|txt)$/.test(name) && name !== "offline.js",
  );
  // A browser fetches the site anew when the worker's text changes, so that text depends on every file.
  const hash = createHash("sha256");
  for (const name of files) hash.update(readFileSync(`${folder}/${name}`));
  const site = JSON.stringify({ digest: hash.digest("hex").slice(0, 12), files });
  const worker = `${folder}/offline.js`;
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/^const SITE = .*/m, `const SITE = ${site};`));
}

/** What an author uploads: the whole site, or only what widgets need. */
function writeZips() {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (statSync(`${folder}/${name}`).isFile()) files[name.replaceAll(sep, "/")] = readFileSync(`${folder}/${name}`);
  }
  // Of the pages, widgets need only those that a shared link opens.
  const isNeeded = (/** @type {string} */ name) =>
    /^([\w-]+\.(js|wasm)|(play|embed)\.html|(site|gallery)\.css|icon\.svg|licences\.txt)$/.test(name) &&
    !/^(offline|lab|learn|puzzles)\.js$/.test(name);
  const widgets = Object.fromEntries(Object.entries(files).filter(([name]) => isNeeded(name)));
  widgets["play.html"] = Buffer.from(
    Buffer.from(files["play.html"])
      .toString()
      .replace(/<(header|footer)>.*?<\/\1>|<p class="onward">.*?<\/p>|<script[^>]*site\.js"><\/script>/gs, ""),
  );
  delete widgets["site.js"];
  writeFileSync(`${folder}/coppice-widgets.zip`, zipSync({ coppice: widgets }, { level: isRelease ? 9 : 0 }));
  // The zip cannot hold itself, so its own copy of the page has no link to it.
  const page = Buffer.from(files["download.html"]).toString();
  files["download.html"] = Buffer.from(
    page.replace(
      /<!-- zip -->.*?<!-- \/zip -->/s,
      "Copy the folder that this page is in, and call it <code>coppice</code>.",
    ),
  );
  writeFileSync(`${folder}/coppice.zip`, zipSync({ coppice: files }, { level: isRelease ? 9 : 0 }));
}

setTypesAside();
cpSync("web/site", folder, { recursive: true });
execFileSync("cargo", ["run", "--quiet", "-p", "coppice-site", "--", folder], { stdio: "inherit" });
writePackage();
await writeScripts(folder);
if (isRelease) {
  listOfflineFiles();
  await minifyScripts(folder);
}
writeZips();
