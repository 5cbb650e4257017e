// Finishes what Trunk wrote: adds the scripts, stamped with a digest of the build, and the pages.

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";

const built = readdirSync("dist").map((name) => `dist/${name}`);
const scripts = readdirSync("web/js");

const digest = createHash("sha256");
for (const file of [...built.filter((file) => file.endsWith(".wasm")), ...scripts.map((name) => `web/js/${name}`)]) {
  digest.update(readFileSync(file));
}
const build = digest.digest("hex").slice(0, 12);

for (const name of scripts) {
  writeFileSync(`dist/${name}`, readFileSync(`web/js/${name}`, "utf8").replace("@BUILD@", build));
}
built.filter((file) => file.endsWith(".wasm.d.ts")).forEach((file) => rmSync(file));
cpSync("web/site", "dist", { recursive: true });
copyFileSync("LICENSE", "dist/LICENSE");
writeFileSync("dist/package.json", `${JSON.stringify({ name: "coppice", type: "module" }, null, 2)}\n`);
