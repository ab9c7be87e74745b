// Keeps the site for use with no network. Each release has a cache of its own, and a page is put there only
// after all of its files. The browser starts a new release's worker when the last page of the old one has closed.

export interface Release {
  /** Each page, and its exact copy under a name with a checksum. */
  copies: Record<string, string>;
  forGame: string[];
  forAll: string[];
}

/** TypeScript's own names for these cannot be used beside those of a page. */
interface WorkerEvent {
  data: unknown;
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const RELEASE: Release;
declare const clients: { claim(): Promise<void> };
declare function addEventListener(kind: string, listener: (event: WorkerEvent) => void): void;

const site = new URL(".", location.href).href;
const patienceSeconds = 4;
const ownCache = `${site} ${Object.values(RELEASE.copies).join()}`;
const [gamePage = "", ...otherPages] = Object.keys(RELEASE.copies);

/** Of this site, with the newest first. */
const cacheNames = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(`${site} `)).reverse();

async function findKept(path: string): Promise<Response | undefined> {
  for (const cacheName of await cacheNames()) {
    const response = await caches.match(site + path, { cacheName });
    if (response) return response;
  }
  return undefined;
}

async function obtain(path: string): Promise<Response> {
  const response = (await findKept(path)) ?? (await fetch(site + path, { cache: "force-cache" }));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

async function keep(pages: string[], files: string[]): Promise<void> {
  const cache = await caches.open(ownCache);
  if (await cache.match(site + pages.at(-1))) return;
  for (const file of files) if (!(await cache.match(site + file))) await cache.put(site + file, await obtain(file));
  for (const page of pages) {
    const { body } = await obtain(RELEASE.copies[page] ?? "");
    await cache.put(site + page, new Response(body, { headers: { "Content-Type": "text/html" } }));
  }
}

/** A player downloads nothing but the game. */
async function keepSite(isAll: boolean): Promise<void> {
  await keep([gamePage], RELEASE.forGame);
  if (isAll) await keep(otherPages, RELEASE.forAll);
}

/** From the host if it answers in time, so that a new release shows at once. */
async function pageFor(request: Request, path: string): Promise<Response> {
  const [kept, fresh] = [await findKept(path), fetch(request, { cache: "no-cache" })];
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, patienceSeconds * 1000, kept));
  return Promise.race([late, fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept)]);
}

/** Such as the examples' art, which a player fetches only when they choose one. */
async function fetchAndKeep(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.ok && /files\/art-/.test(request.url))
    await (await caches.open(ownCache)).put(request, response.clone());
  return response;
}

addEventListener("install", (event) =>
  event.waitUntil(findKept(otherPages.at(-1) ?? "").then((page) => keepSite(page !== undefined))),
);

addEventListener("activate", (event) => {
  const deleteOld = (names: string[]): Promise<unknown> =>
    Promise.all(names.slice(names.indexOf(ownCache) + 1).map((name) => caches.delete(name)));
  event.waitUntil(Promise.all([cacheNames().then(deleteOld), clients.claim()]));
});

addEventListener("message", (event) => event.waitUntil(keepSite(event.data === "all")));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(site.length).replace(/[?#].*/, "");
  const page = path.replace(/(^|\/)$/, "$1index.html");
  if (request.mode === "navigate" && page in RELEASE.copies) event.respondWith(pageFor(request, page));
  else if (path.startsWith("files/") && !path.endsWith(".bin"))
    event.respondWith(findKept(path).then((kept) => kept ?? fetchAndKeep(request)));
});
