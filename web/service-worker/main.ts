// Keeps the site for use offline, and receives what the share sheet sends.
declare const self: ServiceWorkerGlobalScope;

/** Filled in by vite.config.js. */
declare const BUILD: {
  version: string;
  /** Only code has a digest, for some hosts recompress pictures. */
  files: { name: string; integrity?: string }[];
  namedByPage: string[];
};

const { scope } = self.registration;
// Caches belong to the whole origin, which may hold other copies of the site.
const cachePrefix = `floodit ${scope} `;
const cacheName = cachePrefix + BUILD.version;
const page = `${scope}index.html`;

async function download(name: string, integrity?: string): Promise<Response> {
  const response = await fetch(name, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${name} is missing`);
  // A copy forgets any redirect, which a navigation would refuse.
  return new Response(await response.blob(), response);
}

/** Stores this version whole, or nothing if the host is between two. */
async function store(): Promise<void> {
  const [html, files] = await Promise.all([
    download(page),
    Promise.all(BUILD.files.map(({ name, integrity }) => download(name, integrity))),
  ]);
  // Some hosts add to a page, so it is known by the files that it names.
  const text = await html.clone().text();
  if (!BUILD.namedByPage.every((name) => text.includes(name))) {
    throw new Error("index.html is of another version");
  }
  const cache = await caches.open(cacheName);
  await Promise.all(BUILD.files.map(({ name }, at) => cache.put(name, files[at]!)));
  await cache.put(page, html);
}

async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
}

/** Earlier versions stay while any page but the one now opening might use them. */
async function tidy(opening: string): Promise<void> {
  // Once that page is ready, the one that it replaces has gone.
  await self.clients.get(opening);
  const [unused, pages] = [await otherVersions(), await self.clients.matchAll()];
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.some(({ id }) => id !== opening)) return;
  await Promise.all(unused.map((name) => caches.delete(name)));
}

async function openPage(event: FetchEvent): Promise<Response> {
  const stored = await caches.match(page, { cacheName });
  // Another site of the origin may have emptied the caches.
  event.waitUntil(stored ? tidy(event.resultingClientId) : store());
  return stored ?? fetch(event.request);
}

/** Code is named by its content, so a page of an earlier version gets its own. */
async function openFile(request: Request): Promise<Response> {
  for (const version of [cacheName, ...(await otherVersions())]) {
    const stored = await caches.match(request.url, { cacheName: version });
    if (stored) return stored;
  }
  return fetch(request);
}

/** Leaves the form where takeShared() in install.ts looks for it. */
async function receive(request: Request): Promise<Response> {
  const address = `${scope}?shared`;
  const form = new Response(await request.formData().catch(() => new FormData()));
  await (await caches.open(address)).put(address, form);
  return Response.redirect(address, 303);
}

self.oninstall = (event) => event.waitUntil(store().then(() => self.skipWaiting()));
self.onactivate = (event) => event.waitUntil(self.clients.claim());

// All else in the folder, such as another copy of the site, is left to the network.
self.onfetch = (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  if (request.method === "POST") {
    if (address === `${scope}share`) event.respondWith(receive(request));
  } else if (address === scope || address === page) {
    event.respondWith(openPage(event));
  } else if (
    address.startsWith(`${scope}assets/`) ||
    BUILD.files.some(({ name }) => address === scope + name)
  ) {
    event.respondWith(openFile(request));
  }
};
