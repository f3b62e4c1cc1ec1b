// Gets the files of a worker from the page's own server, and keeps them for the next visit.

import { kits } from "generated:page";

export type Kit = keyof typeof kits;
export type Download = (typeof kits)[Kit][number];

export class DownloadError extends Error {}

/** There is no cache over plain HTTP, or in some private windows. The page works without it. */
const cache = globalThis.caches?.open(`baem ${new URL(".", location.href)}`).catch(() => undefined);

async function fetched(file: Download, count: (bytes: number) => void, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(file.path, { signal });
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      count(piece.length);
      next.enqueue(piece);
    },
  });
  const whole = await new Response(response.body!.pipeThrough(counter)).blob();
  // A network's login page, or a server's page for a missing file, must not be kept in its place.
  if (!response.ok || whole.size !== file.size) throw new Error(`${file.path}: ${response.status}`);
  await (await cache)?.put(file.path, new Response(whole)).catch(() => undefined);
  return whole;
}

export async function isKept(file: Download): Promise<boolean> {
  return (await (await cache)?.match(file.path)) !== undefined;
}

export async function bytesToFetch(kit: Kit): Promise<number> {
  const sizes = await Promise.all(kits[kit].map(async (file) => ((await isKept(file)) ? 0 : file.size)));
  return sizes.reduce((sum, size) => sum + size);
}

/** The files are compressed already, so that no server has to be set up for that. */
export async function download(
  file: Download,
  count: (bytes: number) => void,
  signal: AbortSignal,
): Promise<ArrayBuffer> {
  try {
    const packed = (await (await (await cache)?.match(file.path))?.blob()) ?? (await fetched(file, count, signal));
    return await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch (cause) {
    throw new DownloadError(file.path, { cause });
  }
}
