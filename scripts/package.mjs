// Finishes what Trunk wrote: adds the scripts, the site's files and what makes dist/ an npm package.

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";

/** @param {string} file */
const read = (file) => readFileSync(file, "utf8");
const built = readdirSync("dist").map((name) => `dist/${name}`);
const scripts = readdirSync("web/js");

// Scripts are stamped with a digest of the build, so that those of different builds can tell.
const digest = createHash("sha256");
for (const file of [...built.filter((file) => file.endsWith(".wasm")), ...scripts.map((name) => `web/js/${name}`)]) {
  digest.update(readFileSync(file));
}
const build = digest.digest("hex").slice(0, 12);
for (const name of scripts) writeFileSync(`dist/${name}`, read(`web/js/${name}`).replace("@BUILD@", build));

// The .d.ts files carry the documentation, so a page need not fetch it.
for (const name of readdirSync("dist").filter((name) => name.endsWith(".js"))) {
  writeFileSync(`dist/${name}`, read(`dist/${name}`).replace(/^ *(\/\*\*[^]*?\*\/|\/\/.*)\n?/gm, ""));
}

// The answers' types are published apart from the glue's, which would need the DOM's.
writeFileSync("dist/answers.d.ts", read("dist/solver.d.ts").split("export type InitInput")[0]);
built.filter((file) => file.endsWith(".wasm.d.ts")).forEach((file) => rmSync(file));

cpSync("web/site", "dist", { recursive: true });

const { name, version, description, license, type, engines } = JSON.parse(read("package.json"));
const exports = { ".": "./api.js", "./*": "./*" };
writeFileSync(
  "dist/package.json",
  JSON.stringify({ name, version, description, license, type, engines, exports }, null, 2),
);
copyFileSync("LICENSE", "dist/LICENSE");
