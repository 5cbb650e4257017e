// A static file server with the header that embedding from another origin needs.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { pathToFileURL } from "node:url";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * Answers requests with the files of a folder.
 * @param {string} folder @returns {import("node:http").RequestListener}
 */
export const files = (folder) => async (request, response) => {
  response.setHeader("Access-Control-Allow-Origin", "*");
  response.setHeader("Cache-Control", "no-cache");
  try {
    const path = normalize(decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname));
    const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
    const body = await readFile(file);
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "text/plain; charset=utf-8" }).end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
};

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const port = Number(process.argv[2]);
  createServer(files("dist"))
    .on("error", (error) => {
      console.error(`${error.message}. To use another port: scripts/serve 8081`);
      process.exitCode = 1;
    })
    .listen(port, "127.0.0.1", () => console.log(`Coppice is at http://localhost:${port}/`));
}
