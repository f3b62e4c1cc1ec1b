// Gives tasks to workers, which live in a frame that can reach neither the network nor this page.

import { frame, kits } from "generated:page";
import type { Ending, FrameOrder, News, Results, Task } from "../protocol.ts";
import { make } from "./dom.ts";
import { type Download, download, DownloadError, isKept, type Kit } from "./downloads.ts";
import { lookForNext } from "./version.ts";
import { locale, say } from "./words.ts";

export type Progress = News | { download: { done: number; total: number } } | { starting: true };

/** A task that failed, in words for the user. `input` is what the program was running on. */
export class Failure extends Error {
  input?: string;
  /** How many games it had passed before. */
  passed?: number;
}

/**
 * Chromium lets a stopped worker run on for two seconds, and has room for only about 120 WebAssembly
 * memories in all workers together. A task that finds no room is tried once more after this time.
 */
const RETRY_MS = 2500;

type Handing = { done: number; total: number; finished: Promise<void>; download: AbortController };
type Worker = { id: number; port: MessagePort; hear?: (message: News | Ending) => void };

const sandbox = make("iframe", { hidden: true });
sandbox.setAttribute("sandbox", "allow-scripts");
sandbox.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${frame.policy}"><script>${frame.script}</script>`;
const loaded = new Promise((resolve) => (sandbox.onload = resolve));
document.body.append(sandbox);

const workers: Worker[] = [];
const idle = new Map<Kit, Worker>();
/** The files that the frame has or is getting, with how many bytes of each have arrived. */
const handed = new Map<string, Handing>();

const order = (message: FrameOrder, ...moved: Transferable[]): void =>
  sandbox.contentWindow!.postMessage(message, "*", moved);

addEventListener("message", ({ source, data }) => {
  if (source === sandbox.contentWindow) workers[data.id]?.hear?.({ broken: String(data.broken) });
});

function hand(file: Download): Handing {
  async function work(): Promise<void> {
    const isThere = await isKept(file);
    state.total = isThere ? 0 : file.size;
    const bytes = await download(file, (more) => (state.done += more), state.download.signal);
    await loaded;
    order({ keep: file.name, bytes }, bytes);
  }
  const state = handed.get(file.name) ?? { done: 0, total: 0, download: new AbortController(), finished: work() };
  handed.set(file.name, state);
  state.finished.catch(() => handed.delete(file.name));
  return state;
}

/** Downloads what a worker needs, unless that has been done. */
export async function prepare(
  kit: Kit,
  hear: (progress: Progress) => void = () => {},
  signal?: AbortSignal,
): Promise<void> {
  const files = kits[kit].map(hand);
  // A download may have stalled, so the next task asks for it anew.
  signal?.addEventListener("abort", () => files.forEach((file) => file.download.abort()));
  const sum = (key: "done" | "total") => files.reduce((all, file) => all + file[key], 0);
  const timer = setInterval(
    () => sum("done") < sum("total") && hear({ download: { done: sum("done"), total: sum("total") } }),
    100,
  );
  await Promise.all(files.map((file) => file.finished)).finally(() => clearInterval(timer));
}

function start(kit: Kit): Worker {
  const [{ port1: port, port2 }, names] = [new MessageChannel(), kits[kit].map((file) => file.name)];
  const worker: Worker = { id: workers.length, port };
  workers.push(worker);
  port.onmessage = ({ data }) => worker.hear?.(data);
  order({ start: worker.id, script: names[0], names, port: port2 }, port2);
  return worker;
}

function end(worker: Worker): void {
  worker.hear = undefined;
  worker.port.close();
  order({ stop: worker.id });
}

/** Carries out a task. If `signal` is aborted, the worker is ended wherever it is. */
export async function perform<T extends Task>(
  kit: Kit,
  task: T,
  hear: (progress: Progress) => void = () => {},
  signal?: AbortSignal,
  mayRetry = true,
): Promise<Results[T["task"]]> {
  const stopped = new Promise<never>((_, reject) => signal?.addEventListener("abort", () => reject(signal.reason)));
  await Promise.race([stopped, prepare(kit, (progress) => signal?.aborted || hear(progress), signal)]);
  hear({ starting: true });
  const worker = idle.get(kit) ?? start(kit);
  idle.delete(kit);
  const ended = new Promise<Ending>((resolve) => {
    worker.hear = (message) =>
      "done" in message || "error" in message || "broken" in message ? resolve(message) : hear(message);
  });
  worker.port.postMessage({ locale, task });
  const ending = await Promise.race([stopped, ended]).catch((reason) => {
    end(worker);
    throw reason;
  });
  // The compiler holds hundreds of megabytes, which only the end of its worker gives back.
  if ("broken" in ending || idle.has(kit) || kit.startsWith("clang")) end(worker);
  else idle.set(kit, worker);
  if ("broken" in ending && mayRetry && /allocate/i.test(ending.broken)) {
    await Promise.race([stopped, new Promise((resolve) => setTimeout(resolve, RETRY_MS))]);
    return perform(kit, task, hear, signal, false);
  }
  if ("broken" in ending) throw new Error(ending.broken);
  if ("error" in ending) throw Object.assign(new Failure(ending.error), { input: ending.input, passed: ending.passed });
  return ending.done as Results[T["task"]];
}

export function explained(error: unknown): string {
  if (error instanceof Failure) return error.message;
  if (!("DecompressionStream" in window && "toSorted" in Array.prototype)) return say("too-old");
  if (!(error instanceof DownloadError))
    return say("broken", { why: error instanceof Error ? error.message : String(error) });
  lookForNext();
  return say("no-download");
}
