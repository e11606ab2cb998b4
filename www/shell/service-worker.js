// Keeps the page's files, so that it works offline. Each release has a cache of its own, which is
// filled whole or not at all, so files of two releases never meet.

/** The build fills these in. @type {{ release: string, files: Record<string, string> }} */
// @ts-expect-error
const { release, files } = BUILD;
/** The DOM's types, which the rest of the page needs, rule out a service worker's. @type {any} */
const worker = self;
// Other sites on this origin have caches too.
const OURS = `flipfield ${worker.registration.scope} `;
const CACHE = OURS + release;

async function install() {
  const requests = Object.entries(files).map(
    ([file, integrity]) => new Request(file, { cache: "no-cache", integrity }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  // "./" is the page itself, under any of its names.
  const file = new URL(request.url).pathname.replace(/index\.html$/, "");
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
