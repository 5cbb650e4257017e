// Finishes a folder of WebAssembly modules: adds the scripts, the site's files and what makes it an
// npm package. Usage: node scripts/package.mjs FOLDER

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";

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
built.filter((file) => file.endsWith(".wasm.d.ts")).forEach((file) => rmSync(file));

cpSync("web/site", folder, { recursive: true });

const { name, version, description, license, type, engines } = JSON.parse(read("package.json"));
const exports = { ".": "./api.js", "./*": "./*" };
writeFileSync(
  `${folder}/package.json`,
  JSON.stringify({ name, version, description, license, type, engines, exports }, null, 2),
);
copyFileSync("LICENSE", `${folder}/LICENSE`);
