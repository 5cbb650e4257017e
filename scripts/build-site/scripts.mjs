// Turns web/js, and the scripts that came with the modules, into the scripts that are shipped.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { minify } from "terser";

const PUBLIC = ["api.js", "coppice.js"];
/** These are built into the scripts that import them, and are not shipped. */
const BUILT_IN = ["elements.js", "modules.js", "modules-in-file.js"];

/** @param {string} file */
const read = (file) => readFileSync(file, "utf8");

/** Every script but the public ones exports a digest of the build, so that one from a stale cache can be told. @param {string} folder */
function stamp(folder) {
  const modules = readdirSync(folder)
    .filter((name) => name.endsWith("_bg.wasm"))
    .map((name) => `${folder}/${name}`);
  const own = readdirSync("web/js").filter((name) => name.endsWith(".js"));
  const hash = createHash("sha256");
  for (const file of [...modules, ...own.map((name) => `web/js/${name}`)]) hash.update(readFileSync(file));
  const digest = hash.digest("hex").slice(0, 12);
  const mark = `\nexport const BUILD = "${digest}";\n`;

  for (const script of modules.map((file) => file.replace("_bg.wasm", ".js")))
    writeFileSync(script, read(script) + mark);
  for (const name of own) {
    const text = read(`web/js/${name}`).replace("@BUILD@", digest);
    writeFileSync(`${folder}/${name}`, PUBLIC.includes(name) ? text : text + mark);
  }
}

/** @param {string[]} entryPoints @param {import("esbuild").BuildOptions} options @param {(path: string) => import("esbuild").OnResolveResult | undefined} locate */
function bundle(entryPoints, options, locate) {
  /** @type {import("esbuild").Plugin} */
  const plugin = {
    name: "locate",
    setup: (hooks) => hooks.onResolve({ filter: /^\.\// }, ({ path }) => locate(path.slice(2))),
  };
  return build({
    entryPoints,
    bundle: true,
    format: "esm",
    allowOverwrite: true,
    plugins: [plugin],
    logLevel: "error",
    ...options,
  });
}

/** @param {string} folder */
export async function writeScripts(folder) {
  stamp(folder);
  const inFile = resolve(folder, "modules-in-file.js");
  await bundle([`${folder}/coppice.js`], { outfile: `${folder}/in-one-file.js` }, (name) =>
    name === "modules.js" ? { path: inFile } : undefined,
  );
  const importers = ["coppice.js", "engines.js", "link.js", "runner.js"].map((name) => `${folder}/${name}`);
  await bundle(importers, { outdir: folder }, (name) => (BUILT_IN.includes(name) ? undefined : { external: true }));
  for (const name of BUILT_IN) rmSync(`${folder}/${name}`);
}

/** @param {string} folder */
export async function minifyScripts(folder) {
  // The comments that are kept tell an author's bundler to leave an import alone.
  const options = { module: true, format: { comments: /vite-ignore|webpackIgnore/ } };
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".js"))) {
    const { code = "" } = await minify(read(`${folder}/${name}`), options);
    writeFileSync(`${folder}/${name}`, code);
  }
}
