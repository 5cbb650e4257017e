// The working loop: a build with panic messages and no size tricks, repeated on every save.

import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, rmSync, statSync, watch, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { files } from "./server.mjs";

const [COMPILED, BOUND] = ["target/wasm32-unknown-unknown/debug", "target/modules"];
/** The largest bundle holds every element, so it alone is built, and stands in for the others. */
const [BUNDLE, SMALLER_BUNDLES] = ["tools", ["hackenbush", "three_games", "boards"]];
const ENGINES = ["solver", "basic", "games", "numbers", "pictures"];

/** @param {string} program @param {string[]} words */
function run(program, ...words) {
  if (spawnSync(program, words, { stdio: "inherit" }).status !== 0) throw new Error(`${program} failed.`);
}

/** @param {string} file */
const writtenAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function build() {
  const modules = [BUNDLE, ...ENGINES];
  const programs = modules.flatMap((name) => ["--bin", name]);
  run("cargo", "build", "--target", "wasm32-unknown-unknown", "-p", "coppice-web", "-p", "coppice-engine", ...programs);
  for (const name of modules.filter(
    (name) => writtenAt(`${COMPILED}/${name}.wasm`) > writtenAt(`${BOUND}/${name}.js`),
  )) {
    run("wasm-bindgen", "--target", "web", "--no-demangle", "--out-dir", BOUND, `${COMPILED}/${name}.wasm`);
  }
  rmSync("dist", { recursive: true, force: true });
  cpSync(BOUND, "dist", { recursive: true });
  run("node", "scripts/package.mjs", "dist");
  for (const name of SMALLER_BUNDLES) {
    writeFileSync(`dist/${name}.js`, `export * from "./${BUNDLE}.js";\nexport { default } from "./${BUNDLE}.js";\n`);
    cpSync(`target/types/${BUNDLE}.d.ts`, `target/types/${name}.d.ts`);
  }
  run("cargo", "run", "--quiet", "-p", "coppice-site", "--", "dist");
}

/** @param {number} port */
function serveAndWatch(port) {
  /** The open pages, each waiting to hear that it should reload. @type {import("node:http").ServerResponse[]} */
  const waiting = [];
  function rebuild() {
    const began = performance.now();
    try {
      build();
      appendFileSync("dist/site.js", 'new EventSource("/changes").onmessage = () => location.reload();\n');
      waiting.splice(0).forEach((response) => response.end("data: built\n\n"));
      console.log(`Built in ${((performance.now() - began) / 1000).toFixed(1)} s: http://localhost:${port}/`);
    } catch (error) {
      console.error(`${error} Waiting for the next save.`);
    }
  }
  createServer((request, response) => {
    if (request.url !== "/changes") return files("dist")(request, response);
    waiting.push(response.writeHead(200, { "Content-Type": "text/event-stream" }));
  }).listen(port, "127.0.0.1");

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let soon;
  for (const folder of ["crates", "web"]) {
    watch(folder, { recursive: true }, () => {
      clearTimeout(soon);
      soon = setTimeout(rebuild, 100);
    });
  }
  rebuild();
}

if (process.argv[2] === "--once") build();
else serveAndWatch(Number(process.argv[2]));
