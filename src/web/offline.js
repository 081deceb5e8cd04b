// The static site's service worker. It is the same in every build: the page names the files that it needs, each with
// its hash, and is kept only once they all are. So a visit never mixes two builds, whatever order they are uploaded in.
// An optional file is kept once the page says that it has used one, and from then on with every build.
/* global caches, fetch, self, setTimeout, URL */
const home = self.registration.scope;
const name = `pencilmark ${home}`;
/** How long a visit waits for the network before it takes the build that is kept. */
const PATIENCE_MS = 3000;

/** The files of a page by their addresses, or null if it is not Pencilmark's. */
async function filesOf(page) {
  const list = /<meta name="pencilmark-files" content="([^"]*)"/.exec((await page?.clone().text()) ?? "")?.[1];
  const entryOf = ([file, integrity, optional]) => [new URL(file, home).href, { integrity, optional }];
  return list ? new Map(list.split(",").map((entry) => entryOf(entry.split(" ")))) : null;
}

/** Throws unless each comes whole. */
async function keepFiles(cache, files, withOptional) {
  async function keepFile([address, { integrity, optional }]) {
    if ((optional && !withOptional) || (await cache.match(address))) return;
    await cache.put(address, await fetch(address, { integrity, cache: "no-cache" }));
  }
  await Promise.all([...files].map(keepFile));
}

async function keepOptional() {
  const cache = await caches.open(name);
  await keepFiles(cache, (await filesOf(await cache.match(home))) ?? [], true);
}

/** Throws, with the kept page unchanged, unless every file comes whole. Gives whether the build is a new one. */
async function keep(page, files) {
  const cache = await caches.open(name);
  const before = (await filesOf(await cache.match(home))) ?? new Map();
  const usesOptional = (await cache.keys()).some(({ url }) => before.get(url)?.optional);
  await keepFiles(cache, files, usesOptional);
  await cache.put(home, page.clone());
  if ([...files.keys()].every((address) => before.has(address))) return false;
  // The files of the build before stay, for its pages that are still open.
  for (const { url } of await cache.keys())
    if (url !== home && !files.has(url) && !before.has(url)) await cache.delete(url);
  if (before.size > 0) await forget((other) => other !== name);
  return true;
}

async function forget(chosen) {
  const own = (await caches.keys()).filter((other) => `${other} `.startsWith(`${name} `));
  await Promise.all(own.filter(chosen).map((other) => caches.delete(other)));
}

/** The page as the host has it now, once that is kept. Another site at this address ends the worker. */
async function refresh() {
  const page = await fetch(home, { cache: "no-cache", redirect: "manual" });
  if (page.type === "opaqueredirect") return { page };
  if (!page.ok) throw new Error(`The page has status ${page.status}`);
  const files = await filesOf(page);
  if (files) return { page, changed: await keep(page, files) };
  await Promise.all([forget(() => true), self.registration.unregister()]);
  return { page };
}

async function visit(event) {
  const kept = await caches.match(home, { cacheName: name });
  const fresh = refresh().catch(() => null);
  const late = new Promise((resolve) => kept && setTimeout(resolve, PATIENCE_MS));
  const found = await Promise.race([fresh, late]);
  if (found) return found.page;
  const offer = async (update) =>
    update?.changed && (await self.clients.get(event.resultingClientId))?.postMessage("updated");
  event.waitUntil(fresh.then(offer));
  return kept ?? fetch(event.request);
}

async function file(request) {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(refresh());
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(keepOptional()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET") return;
  if (url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/") === home) event.respondWith(visit(event));
  else if (url.startsWith(`${home}assets/`)) event.respondWith(file(event.request));
});
