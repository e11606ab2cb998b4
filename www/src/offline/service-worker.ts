// Keeps the page's files, so that it works offline. Each release has a cache of its own, which is
// filled whole or not at all. A tab may go on running the release before, so that cache stays too: what
// a page loads late has its hash in its name, and so files of two releases never meet.

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in, with each file's hash. */
declare const BUILD: { release: string; files: Record<string, string> };

const { release, files } = BUILD;
// Other sites on this origin have caches too.
const OURS = `flipfield ${self.registration.scope} `;
const CACHE = OURS + release;

/** The oldest first. */
const earlierCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);

async function fill(): Promise<void> {
  // The page itself is not checked, since hosts add scripts to it. It only names the other files.
  const requests = Object.entries(files).map(
    ([file, hash]) =>
      new Request(file, { cache: "no-cache", integrity: file === "./" ? "" : hash }),
  );
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    // An empty cache must not pass for the release before.
    if ((await (await caches.open(CACHE)).keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
}

/** Another site on this origin may have deleted the cache, or emptied it. */
async function refill(): Promise<void> {
  const kept = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  if (kept.length < Object.keys(files).length) await fill();
}

async function activate(): Promise<void> {
  await Promise.all((await earlierCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  // "./" is the page itself, under any of its names.
  const file = new URL(request.url).pathname.replace(/index\.html$/, "");
  for (const cacheName of [CACHE, ...(await earlierCaches())]) {
    const response = await caches.match(file, { cacheName });
    if (response) return response;
  }
  return fetch(request);
}

self.oninstall = (event) => event.waitUntil(fill().then(() => self.skipWaiting()));
self.onactivate = (event) => event.waitUntil(activate());
self.onfetch = (event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
};

export {};
