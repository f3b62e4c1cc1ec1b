// The runtime for JavaScript. The browser's own engine could not be given a fresh start for each game
// or have its steps counted, so programs run in QuickJS, with the parts of Node that are in node/.

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSHandle } from "quickjs-emscripten-core";
import type { Files, Ran, RunOrder } from "../protocol.ts";
import { callingOnTheHeap } from "./recursion.ts";
import { reportingRejections } from "./rejections.ts";
import { BUILD, type Run } from "./run.ts";
import { Snapshot } from "./snapshot.ts";
import type { Runtime } from "./worker.ts";

const STEPS_A_MS = 3_000_000;
/** What QuickJS would choose itself, in pages of 64 KiB. */
const PAGES = { initial: 256, maximum: 32768 };

/** A path as node/fs.ts spells it. */
const plain = (path: string): string =>
  path
    .split("/")
    .filter((part) => part !== "" && part !== ".")
    .join("/");

/** `library` is the script that node/ is bundled into. */
export async function load(files: Files, library: string): Promise<Runtime> {
  const [snapshot, wasmMemory] = [new Snapshot(), new WebAssembly.Memory(PAGES)];
  const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
    void snapshot.instantiate(files["quickjs.wasm"] as WebAssembly.Module, imports, wasmMemory).then(done);
    return {};
  };
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmMemory, emscriptenModule: { instantiateWasm } }),
  );
  const context = quickjs.newContext();
  // With a limit of its own, QuickJS would blame a program for a depth that Node allows.
  context.runtime.setMaxStackSize(0);

  let current: { run: Run; order: RunOrder };
  const bytes = (text: string) => new TextEncoder().encode(text);
  // node/host.ts declares these. No handle is ever freed, because the snapshot undoes them all.
  const host: Record<string, (first: string, second: string) => string | void> = {
    read: (path) =>
      path === "/dev/stdin"
        ? current.order.input
        : Object.entries(current.order.files).find(([name]) => plain(name) === path)?.[1],
    write(path, text) {
      const streams = { "/dev/stdout": "stdout", "/dev/stderr": "stderr", [current.order.record]: "record" } as const;
      if (Object.hasOwn(streams, path)) current.run.write(streams[path], bytes(text));
      else current.run.mayStore(text.length);
    },
    exit: (status) => current.run.end({ Exited: Number(status) & 255 }),
    lack: (name) => current.run.lack({ "@lack": "feature", name }),
  };
  const object = context.newObject();
  for (const [name, work] of Object.entries(host)) {
    const call = (...words: QuickJSHandle[]) => {
      const [first, second] = words.map((word) => context.getString(word));
      const result = work(first, second);
      return typeof result === "string" ? context.newString(result) : context.undefined;
    };
    context.setProp(object, name, context.newFunction(name, call));
  }
  context.setProp(context.global, "baemHost", object);
  context.unwrapResult(context.evalCode(library, "node:baem"));
  const [start, step] = ["start", "step"].map((name) => context.getProp(object, name));
  snapshot.take();

  /** The wrapper shares the first line, so that line numbers stay as they are. */
  const compiled = (text: string) =>
    context.evalCode(
      `(function (exports, require, module, __filename, __dirname) {${text.replace(/^\ufeff?#!/, "//")}\n})`,
      "Main.js",
      { type: "global" },
    );

  function play(text: string, order: RunOrder): Ran {
    const run = snapshot.begin(order, STEPS_A_MS);
    current = { run, order };
    return run.play(() => {
      // The library catches what the program throws, and ends the run itself. An error gets this
      // far only when there is no memory left to report it.
      let result = context.callFunction(start, context.undefined, context.unwrapResult(compiled(text)));
      while (!result.error) {
        context.runtime.executePendingJobs();
        result = context.callFunction(step, context.undefined);
      }
      return 1;
    });
  }

  /** The program with its calls on the heap, or as it is if that does not compile. */
  function deepened(text: string): string {
    const changed = callingOnTheHeap(text);
    snapshot.begin(BUILD, STEPS_A_MS);
    return compiled(changed).error ? text : changed;
  }

  /** The changed program takes more steps and memory, so it counts only if it comes to its end. */
  function playingDeeply(text: string): (order: RunOrder) => Ran {
    let changed: string | undefined;
    return (order) => {
      const usual = play(text, order);
      if (usual.lack?.["@lack"] !== "stack") return usual;
      changed ??= deepened(text);
      if (changed === text) return usual;
      const deep = play(changed, order);
      return typeof deep.end === "object" && "Exited" in deep.end ? deep : usual;
    };
  }

  return ({ text, is_trial: isTrial }) => {
    snapshot.begin(BUILD, STEPS_A_MS);
    const { error } = compiled(text);
    if (!error) {
      const reporting = reportingRejections(text);
      return { messages: "", run: isTrial ? (order) => play(reporting, order) : playingDeeply(reporting) };
    }
    const { name, message, lineNumber } = context.dump(error);
    return { messages: `Main.js:${lineNumber}\n${text.split("\n")[lineNumber - 1] ?? ""}\n\n${name}: ${message}\n` };
  };
}
