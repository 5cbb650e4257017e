// Finishes a folder of WebAssembly modules: adds the scripts, the site's files and what makes it an
// npm package. Usage: node scripts/package.mjs FOLDER

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const folder = process.argv[2];
/** @param {string} file */
const read = (file) => readFileSync(file, "utf8");
const built = readdirSync(folder).map((name) => `${folder}/${name}`);
const modules = built.filter((file) => file.endsWith("_bg.wasm"));
const scripts = readdirSync("web/js");

// Every script but the public ones exports a digest of the build, so that one from a stale cache can be told.
const digest = createHash("sha256");
for (const file of [...modules, ...scripts.map((name) => `web/js/${name}`)]) digest.update(readFileSync(file));
const build = digest.digest("hex").slice(0, 12);
/** @param {string} script */
const stamp = (script) => `${script}\nexport const BUILD = "${build}";\n`;

for (const glue of modules.map((file) => file.replace("_bg.wasm", ".js"))) writeFileSync(glue, stamp(read(glue)));
for (const name of scripts) {
  const text = read(`web/js/${name}`).replace("@BUILD@", build);
  const isPublic = ["api.js", "coppice.js"].includes(name) || name.endsWith(".d.ts");
  writeFileSync(`${folder}/${name}`, isPublic ? text : stamp(text));
}
// The types of the modules' glue are no part of the package, but our own scripts are checked against them.
mkdirSync("target/types", { recursive: true });
for (const file of built.filter((file) => file.endsWith(".d.ts"))) renameSync(file, `target/types/${basename(file)}`);

cpSync("web/site", folder, { recursive: true });

const { name, version, description, license, type, engines } = JSON.parse(read("package.json"));
const exports = { ".": "./api.js", "./jsx": { types: "./jsx.d.ts" }, "./*": "./*" };
const extras = { exports, customElements: "custom-elements.json", files: ["*", "!coppice.zip"] };
writeFileSync(
  `${folder}/package.json`,
  JSON.stringify({ name, version, description, license, type, engines, ...extras }, null, 2),
);
copyFileSync("LICENSE", `${folder}/LICENSE`);
