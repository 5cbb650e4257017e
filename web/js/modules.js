// The WebAssembly modules, from the smallest. Each holds all that those before it do, and a bundle goes with the engine
// in the same place. The addresses are written out in full, so that an author's bundler can follow them.

/** @typedef {{name: string, script(): Promise<any>, wasm(): URL}} Module */

/** @type {Module[]} */
export const BUNDLES = [
  { name: "light", script: () => import("./light.js"), wasm: () => new URL("./light_bg.wasm", import.meta.url) },
  { name: "games", script: () => import("./games.js"), wasm: () => new URL("./games_bg.wasm", import.meta.url) },
  { name: "tools", script: () => import("./tools.js"), wasm: () => new URL("./tools_bg.wasm", import.meta.url) },
];

/** @type {Module[]} */
export const ENGINES = [
  {
    name: "light_engine",
    script: () => import("./light_engine.js"),
    wasm: () => new URL("./light_engine_bg.wasm", import.meta.url),
  },
  {
    name: "games_engine",
    script: () => import("./games_engine.js"),
    wasm: () => new URL("./games_engine_bg.wasm", import.meta.url),
  },
  {
    name: "tools_engine",
    script: () => import("./tools_engine.js"),
    wasm: () => new URL("./tools_engine_bg.wasm", import.meta.url),
  },
];
