// The service worker. It serves one whole version of the page until the visitor takes the next, or has
// closed every tab. The runtimes are kept by page/downloads.ts, when they are first needed.

import { kits, shell } from "generated:files";
import { precacheAndRoute } from "workbox-precaching";

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
/** Several copies of the page may share an origin, as on GitHub Pages. */
const opened = (): Promise<Cache> => caches.open(`baem ${scope}`);

/** A new version is complete only with its own copy of each runtime that the visitor has used. */
async function fetchUsedKits(): Promise<void> {
  const cache = await opened();
  const kept = (await cache.keys()).map((request) => request.url);
  for (const [name, files] of Object.entries(kits)) {
    const ownName = files.at(-1)!.replace(/^files\/\w+/, "");
    if (name !== "basics" && !kept.some((url) => url.endsWith(ownName))) continue;
    await cache.addAll(files.filter((path) => !kept.includes(new URL(path, scope).href)));
  }
}

/** A file's name changes with its contents, so this removes only what an update has replaced. */
async function prune(): Promise<void> {
  const [cache, current] = [
    await opened(),
    Object.values(kits)
      .flat()
      .map((path) => new URL(path, scope).href),
  ];
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
}

precacheAndRoute(shell, { ignoreURLParametersMatching: [/./] });
worker.addEventListener("install", (event) => event.waitUntil(fetchUsedKits()));
worker.addEventListener("activate", (event) => event.waitUntil(prune()));
worker.addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && worker.skipWaiting());
