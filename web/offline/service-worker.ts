// Keeps the site for use offline. The page comes from the network when there is one, and names the rest of
// its files by their hashes, so versions can't mix. An older version is kept while any tab may still need it.

/** Put in front of this script by the build. */
declare const BUILD: { version: string; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript can't load the worker's types beside the page's, so the few that are used are named here. */
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

const SLOW_NETWORK_MILLISECONDS = 4000;
const { scope } = worker.registration;
const cachePrefix = `hypso ${scope} `;
const cacheName = cachePrefix + BUILD.version;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderVersions(): Promise<void> {
  if ((await worker.clients.matchAll()).length > 0) return;
  // Caches are listed oldest first, and a newer one may be being filled.
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(ours.slice(0, Math.max(0, ours.indexOf(cacheName))).map((name) => caches.delete(name)));
}

async function page(request: Request): Promise<Response> {
  const kept = await caches.match("index.html", { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, SLOW_NETWORK_MILLISECONDS));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), slow]);
  // A host may have redirected index.html, and a navigation can't be given a redirected response.
  return fresh && fresh.status < 400 ? fresh : new Response(kept.body, kept);
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (request.mode !== "navigate") return event.respondWith(file(request));
  if (!/^(index\.html)?([?#]|$)/.test(request.url.slice(scope.length))) return;
  event.waitUntil(dropOlderVersions());
  event.respondWith(page(request));
});
