// Writes one HTML file that holds an element and all of Coppice, and so plays from a disk with no network.

/** The largest bundle and the engine for every game stand in for the smaller ones, so that each is stored once. */
const STAND_INS = { hackenbush: "tools", three_games: "tools", boards: "tools", solver: "games", basic: "games" };
const MODULES = ["tools", "games", "numbers", "pictures"];
const SCRIPTS = ["coppice", "host", "engines", "scheme", "runner", "share", "link", "draw", "stand-alone", ...MODULES];

/**
 * Runs in the saved file. It unpacks each file to an address of its own, and starts the loader. A worker could not
 * find those addresses, so the engines run on the page's thread.
 * @param {Record<string, string>} packed @param {Record<string, string>} standIns
 */
async function unpack(packed, standIns) {
  /** @type {Record<string, string>} */
  const imports = {};
  for (const [name, text] of Object.entries(packed)) {
    const zipped = new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]).stream();
    const bytes = await new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const type = name.endsWith(".js") ? "text/javascript" : "application/wasm";
    imports[`coppice/${name}`] = URL.createObjectURL(new Blob([bytes], { type }));
  }
  for (const [name, other] of Object.entries(standIns)) {
    for (const end of [".js", "_bg.wasm"]) imports[`coppice/${name}${end}`] = imports[`coppice/${other}${end}`];
  }
  Object.assign(globalThis, { Worker: undefined, coppiceFiles: imports });
  const script = (/** @type {object} */ properties) => Object.assign(document.createElement("script"), properties);
  document.head.append(script({ type: "importmap", text: JSON.stringify({ imports }) }));
  document.head.append(script({ type: "module", src: imports["coppice/coppice.js"] }));
}

/** Points a script's imports at the import map, and its modules at their unpacked addresses. @param {string} script */
const relocated = (script) =>
  script
    .replace(/new URL\(["'](?:\.\/)?(\w+_bg\.wasm)["'], ?import\.meta\.url\)/g, 'new URL(coppiceFiles["coppice/$1"])')
    .replace(/(from ?|import\()(["'])\.\//g, "$1$2coppice/");

/** @param {string} name @param {string} site @returns {Promise<[string, string]>} */
async function pack(name, site) {
  const response = await fetch(site + name).catch(() => undefined);
  if (!response?.ok)
    throw new Error("Coppice’s files could not be downloaded to put in the file. Check your connection");
  const content = name.endsWith(".js") ? new Blob([relocated(await response.text())]) : await response.blob();
  const bytes = await new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  return [name, btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""))];
}

/** @param {string} element Its markup. @param {string} site Where Coppice's files are. */
export async function standAlone(element, site) {
  const names = [...SCRIPTS.map((name) => `${name}.js`), ...MODULES.map((name) => `${name}_bg.wasm`)];
  const packed = Object.fromEntries(await Promise.all(names.map((name) => pack(name, site))));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Coppice</title>
<style>:root { color-scheme: light dark; } body { max-width: 800px; margin: 16px auto; padding: 0 8px; font: 17px Georgia, serif; }</style>
<main>${element}</main>
<footer><p><small>Made with Coppice, which is free under the MIT licence.</small></p></footer>
<script>(${unpack})(${JSON.stringify(packed)}, ${JSON.stringify(STAND_INS)});</script>
</html>
`;
}
