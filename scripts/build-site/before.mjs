// Trunk runs this before it compiles anything.

import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { shippedCrates } from "./crates.mjs";

/** @param {string} file */
const writtenAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (writtenAt("scripts/node_modules/.package-lock.json") < writtenAt("scripts/package-lock.json")) {
  execSync("npm ci --no-audit --no-fund --loglevel error", { cwd: "scripts", stdio: "inherit" });
}

// The message of a panic names its source file, and Cargo gives the whole path of any file outside the checkout.
const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
const registries = new Set(shippedCrates().map((crate) => dirname(dirname(crate.manifest_path))));
const flags = [sysroot, ...registries, process.cwd()].map((folder) => `--remap-path-prefix=${folder}=`);
mkdirSync("target", { recursive: true });
writeFileSync("target/paths.toml", `target.wasm32-unknown-unknown.rustflags = ${JSON.stringify(flags)}\n`);
