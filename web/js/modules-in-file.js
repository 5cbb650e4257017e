// Takes the place of `modules.js` in a page that is saved as one file. That holds only the largest bundle and its engine.

/** @import { Module } from "./modules.js" */

/** The address that `stand-alone.js` has unpacked a file to. @param {string} file */
const unpacked = (file) => new URL(Reflect.get(globalThis, "coppiceFiles")[file]);

/** @type {Module} */
const bundle = { name: "tools", script: () => import("./tools.js"), wasm: () => unpacked("tools_bg.wasm") };
/** @type {Module} */
const engine = {
  name: "tools_engine",
  script: () => import("./tools_engine.js"),
  wasm: () => unpacked("tools_engine_bg.wasm"),
};

export const BUNDLES = [bundle, bundle, bundle];
export const ENGINES = [engine, engine, engine];
