// The main loop of a worker. It runs baem for each task, and answers its questions with a runtime.

import { Fd } from "@bjorn3/browser_wasi_shim";
import type { Build, Compiled, Ending, Files, Message, News, Ran, RunOrder, Task } from "../protocol.ts";
import { runFilter } from "./filter.ts";

/** Builds a text. There is no `run` after a compile error. */
export type Runtime = (build: Build) => { messages: string; run?: (order: RunOrder) => Ran };

/** A count is passed on at most this often, so that the page is not flooded. */
const COUNT_MS = 80;

/** baem's standard input, which holds the lines that it has not read yet. */
class Replies extends Fd {
  #left = new Uint8Array();

  give(reply: Task | Compiled | Ran): void {
    this.#left = new TextEncoder().encode(`${JSON.stringify(reply)}\n`);
  }

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    const data = this.#left.subarray(0, size);
    this.#left = this.#left.subarray(size);
    return { ret: 0, data };
  }
}

function perform(
  baem: WebAssembly.Module,
  runtime: Runtime,
  locale: string,
  task: Task,
  tell: (message: News | Ending) => void,
): void {
  const [replies, decoder] = [new Replies(), new TextDecoder()];
  const programs: ((order: RunOrder) => Ran)[] = [];
  let [line, countedAt] = ["", 0];
  let input: string | undefined;
  /** A judgement without a verdict has passed every game that ran to its end. */
  const passed = new Set<string>();

  function hear(message: Message): void {
    if ("build" in message) {
      tell({ building: true });
      const { messages, run } = runtime(message.build);
      tell({ building: false });
      replies.give({ messages, program: run ? programs.push(run) - 1 : null });
    } else if ("run" in message) {
      input = message.run.input;
      const ran = programs[message.run.program](message.run);
      if (!ran.lack && message.run.program === 0) passed.add(input);
      replies.give(ran);
    } else if ("error" in message) {
      tell({ ...message, input, passed: passed.size });
    } else if (!("count" in message)) {
      tell(message);
    } else if (performance.now() - countedAt > COUNT_MS) {
      countedAt = performance.now();
      tell(message);
    }
  }

  replies.give(task);
  runFilter(baem, [locale], replies, (bytes) => {
    line += decoder.decode(bytes, { stream: true });
    if (bytes.at(-1) !== 10) return;
    hear(JSON.parse(line));
    line = "";
  });
}

/** `name` is that of baem's program among the files. */
export function serve(name: string, load: (files: Files) => Promise<Runtime>): void {
  onmessage = async ({ data: files, ports: [port] }: MessageEvent<Files>) => {
    const runtime = load(files);
    port.onmessage = async ({ data }: MessageEvent<{ locale: string; task: Task }>) => {
      try {
        perform(files[name] as WebAssembly.Module, await runtime, data.locale, data.task, (it) => port.postMessage(it));
      } catch (error) {
        port.postMessage({ broken: String(error) } satisfies Ending);
      }
    };
  };
}
