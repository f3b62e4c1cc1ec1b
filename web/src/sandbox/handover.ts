// Pyodide and Clang fetch their files, but a worker here cannot fetch anything. So `fetch` is replaced
// by one that gives the files which the page has handed over. Import this before either of them.

import type { Files } from "../protocol.ts";

let given: Files = {};

export function handOver(files: Files): void {
  given = files;
}

self.fetch = async (address) => {
  const name = String(address).split("/").at(-1)!;
  return new Response(given[name] instanceof ArrayBuffer ? given[name] : "", { headers: { name } });
};
// The modules are compiled already, so their responses are empty and carry only the name.
WebAssembly.compileStreaming = async (response) => given[(await response).headers.get("name")!] as WebAssembly.Module;

// Pyodide refuses a worker that can import scripts, and only that kind starts in a frame without an
// origin. The frame forbids importing anyway.
Object.assign(self, { importScripts: undefined });
