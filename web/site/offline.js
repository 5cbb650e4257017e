// The service worker, which keeps a copy of the site for when there is no network. The network always comes first,
// so a reader who is online never gets an old release. It leaves alone every file that is not the site's own.

/** The release build fills this in. A quick build leaves it empty, and so keeps no copy. */
const SITE = { digest: "", files: /** @type {string[]} */ ([]) };

/** The types of a service worker cannot be loaded beside those of a page. @type {any} */
const worker = self;
const PREFIX = `coppice ${worker.registration.scope} `;
const addresses = new Set(SITE.files.map((file) => new URL(file, location.href).href));

async function keepCopy() {
  const cache = await caches.open(PREFIX + SITE.digest);
  await cache.addAll([...addresses].map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOldCopies() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + SITE.digest);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepCopy());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldCopies());
worker.onfetch = (/** @type {any} */ event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (!addresses.has(address)) return;
  const fromCopy = async () => (await caches.match(address, { cacheName: PREFIX + SITE.digest })) ?? Response.error();
  event.respondWith(fetch(event.request).catch(fromCopy));
};
