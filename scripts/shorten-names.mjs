// Gives one or two letters to each name that a WebAssembly module shares with its script. The long
// names end in a hash, which gzip cannot shrink. Usage: node scripts/shorten-names.mjs FOLDER

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";

const folder = process.argv[2];
for (const name of readdirSync(folder).filter((name) => name.endsWith("_bg.wasm"))) {
  const [module, script] = [`${folder}/${name}`, `${folder}/${name.replace("_bg.wasm", ".js")}`];
  const flags = ["--minify-imports-and-exports-and-modules", "--strip-producers", "--strip-target-features"];
  const changes = execFileSync("wasm-opt", [module, ...flags, "-o", module], { encoding: "utf8" });
  const short = new Map([...changes.matchAll(/^(\w+) => (\S+)$/gm)].map(([, old, letters]) => [old, letters]));
  const text = readFileSync(script, "utf8")
    .replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=:)/g, (old) => short.get(old) ?? old)
    .replace(`"./${name.replace(".wasm", ".js")}":`, "a:");
  writeFileSync(script, text);
}
