// The service worker, which lets the page open without its server. The runtimes are kept in the same
// cache by page/downloads.ts, when they are first needed.

import { packs, shell } from "generated:files";

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
/** Several copies of the page may share an origin, as on GitHub Pages. */
const opened = (): Promise<Cache> => caches.open(`baem ${scope}`);
const addresses = (paths: string[]): string[] => paths.map((path) => new URL(path, scope).href);

async function install(): Promise<void> {
  await (
    await opened()
  ).addAll(shell.map((path) => new Request(path, { cache: path === "./" ? "no-cache" : "default" })));
  await worker.skipWaiting();
}

/** A file's name changes with its contents, so this removes only what an update has replaced. */
async function prune(): Promise<void> {
  const [cache, current] = [await opened(), addresses([...shell, ...packs])];
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
}

/** The page itself comes from the server if it can, so that an update arrives at once. */
async function answer(request: Request, address: string): Promise<Response> {
  const kept = await (await opened()).match(address);
  if (kept === undefined) return fetch(request);
  if (address !== scope) return kept;
  const fresh = await fetch(request.url, { signal: AbortSignal.timeout(3000) }).catch(() => kept);
  return fresh.ok ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(prune()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (addresses(shell).includes(address)) event.respondWith(answer(event.request, address));
});
