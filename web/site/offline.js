// The service worker, which keeps a copy of the site for when there is no network. The network comes first,
// so a reader whom it answers never gets an old release. It leaves alone every file that is not the site's own.

/** The release build fills this in. A quick build leaves it empty, and so keeps no copy. */
const SITE = { digest: "", files: /** @type {string[]} */ ([]) };

/** The types of a service worker cannot be loaded beside those of a page. @type {any} */
const worker = self;
/** How long the network has to begin an answer. */
const PATIENCE_MS = 4000;
/** After it has been too slow, the copy comes first for this long, so that a page does not wait for each of its files. */
const RESPITE_MS = 20_000;
let slowUntil = 0;

const PREFIX = `coppice ${worker.registration.scope} `;
const addresses = new Set(SITE.files.map((file) => new URL(file, location.href).href));

async function keepCopy() {
  const cache = await caches.open(PREFIX + SITE.digest);
  const keep = async (/** @type {string} */ address) => {
    const response = await fetch(address, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${address} could not be fetched.`);
    // A browser refuses a page whose response was redirected, as on hosts that send x.html on to x.
    await cache.put(address, new Response(response.body, response));
  };
  await Promise.all([...addresses].map(keep));
  await worker.skipWaiting();
}

async function dropOldCopies() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + SITE.digest);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepCopy());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldCopies());
/** @param {Request} request @param {string} address */
async function fromNetworkOrCopy(request, address) {
  const copy = await caches.match(address, { cacheName: PREFIX + SITE.digest });
  if (!copy) return fetch(request);
  if (Date.now() < slowUntil) return copy;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "late"));
  const answer = await Promise.race([fetch(request).catch(() => copy), late]);
  if (answer === "late") slowUntil = Date.now() + RESPITE_MS;
  return answer instanceof Response && answer.status < 500 ? answer : copy;
}

worker.onfetch = (/** @type {any} */ event) => {
  const path = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const address = [path, `${path}.html`].find((address) => addresses.has(address));
  if (address) event.respondWith(fromNetworkOrCopy(event.request, address));
};
