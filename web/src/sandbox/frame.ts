// Runs in the hidden frame that holds the workers. The frame has an origin of its own and may not
// connect to anything, and its workers inherit both limits. So the page hands it every file.

import type { Files, FrameOrder } from "../protocol.ts";

const kept = new Map<string, Promise<Files[string]>>();
const workers = new Map<number, Promise<Worker>>();

async function start(id: number, script: string, names: string[], port: MessagePort): Promise<Worker> {
  const named = async (name: string) => [name, await kept.get(name)];
  const files: Files = Object.fromEntries(await Promise.all(names.map(named)));
  const address = URL.createObjectURL(new Blob([files[script] as ArrayBuffer], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onerror = (event) => parent.postMessage({ id, broken: event.message }, "*");
  worker.postMessage(files, [port]);
  return worker;
}

onmessage = ({ source, data }: MessageEvent<FrameOrder>) => {
  if (source !== parent) return;
  if ("keep" in data) {
    // A module is compiled here, so that it outlives a worker that is stopped.
    const isModule = data.keep.endsWith(".wasm");
    kept.set(data.keep, isModule ? WebAssembly.compile(data.bytes) : Promise.resolve(data.bytes));
  } else if ("start" in data) {
    const worker = start(data.start, data.script, data.names, data.port);
    worker.catch((error) => parent.postMessage({ id: data.start, broken: String(error) }, "*"));
    workers.set(data.start, worker);
  } else {
    void workers.get(data.stop)?.then((worker) => worker.terminate());
    workers.delete(data.stop);
  }
};
