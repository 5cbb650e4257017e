// Writes one HTML file that holds an element and all of Coppice, and so plays from a disk with no network.

/** `in-one-file.js` is every script, bundled. */
const FILES = ["in-one-file.js", "tools_bg.wasm", "tools_engine_bg.wasm"];

/**
 * Runs in the saved file. It unpacks each file to an address of its own, and starts the loader. A worker could not
 * find those addresses, so the engine runs on the page's thread.
 * @param {Record<string, string>} packed
 */
async function unpack(packed) {
  /** @type {Record<string, string>} */
  const coppiceFiles = {};
  for (const [name, text] of Object.entries(packed)) {
    const zipped = new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]).stream();
    const bytes = await new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const type = name.endsWith(".js") ? "text/javascript" : "application/wasm";
    coppiceFiles[name] = URL.createObjectURL(new Blob([bytes], { type }));
  }
  Object.assign(globalThis, { Worker: undefined, coppiceFiles });
  document.head.append(
    Object.assign(document.createElement("script"), { type: "module", src: coppiceFiles["in-one-file.js"] }),
  );
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) return response.blob();
  throw new Error("Coppice’s files could not be downloaded to put in the file. Check your connection");
}

/** @param {string} name @param {string} site @returns {Promise<[string, string]>} */
async function pack(name, site) {
  const content = await download(site + name);
  const bytes = await new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  return [name, btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""))];
}

/** @param {string} element Its markup. @param {string} site Where Coppice's files are. */
export async function standAlone(element, site) {
  const notices = document.createElement("pre");
  notices.textContent = await (await download(`${site}licences.txt`)).text();
  const packed = Object.fromEntries(await Promise.all(FILES.map((name) => pack(name, site))));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Coppice</title>
<style>:root { color-scheme: light dark; } body { max-width: 800px; margin: 16px auto; padding: 0 8px; font: 17px Georgia, serif; } footer { margin-top: 16px; font-size: 13px; } pre { white-space: pre-wrap; }</style>
<main>${element}</main>
<footer><details><summary>Made with Coppice, which is free under the MIT licence.</summary>${notices.outerHTML}</details></footer>
<script>(${unpack})(${JSON.stringify(packed)});</script>
</html>
`;
}
