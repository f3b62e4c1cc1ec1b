// The worker for Python, which is CPython as Pyodide builds it.

import { handOver } from "./handover.ts";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Files, Ran, RunOrder } from "../protocol.ts";
import driver from "./python.py";
import { BUILD } from "./run.ts";
import { Snapshot } from "./snapshot.ts";
import { type Runtime, serve } from "./worker.ts";

const STEPS_A_MS = 400_000;
const HOME = "/home/baem";
const STREAMS = ["stdin", "stdout", "stderr"] as const;

type Stream = { path: string };

/** The parts of Emscripten's module that are used here. Pyodide declares no type for it. */
type Module = {
  FS: {
    streams: (Stream | null)[];
    open(path: string, mode: string): Stream;
    close(stream: Stream): void;
    write(stream: Stream, bytes: Int8Array, start: number, length: number, ...rest: unknown[]): number;
    readFile(path: string): Uint8Array;
    writeFile(path: string, data: string | Uint8Array): void;
    readdir(path: string): string[];
    lstat(path: string): { mode: number };
    isDir(mode: number): boolean;
    symlink(target: string, path: string): void;
  } & Record<"mkdirTree" | "rmdir" | "unlink" | "chdir", (path: string) => void>;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(address: number): number;
  _emscripten_stack_get_end(): number;
  _emscripten_stack_get_current(): number;
};

async function start(files: Files, snapshot: Snapshot): Promise<Module> {
  handOver(files);
  const module = files["pyodide.wasm"] as WebAssembly.Module;
  WebAssembly.instantiateStreaming = async (_, imports = {}) => ({
    module,
    instance: await snapshot.instantiate(module, imports),
  });
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    jsglobals: {},
    env: { HOME, PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", NO_COLOR: "1" },
  });
  return (pyodide as unknown as { _module: Module })._module;
}

/** Gives the next run its three streams, and a folder that holds only `files`. */
function furnish(FS: Module["FS"], input: string, files: Record<string, string>): void {
  function empty(folder: string): void {
    for (const name of FS.readdir(folder).filter((it) => it !== "." && it !== "..")) {
      const path = `${folder}/${name}`;
      if (!FS.isDir(FS.lstat(path).mode)) FS.unlink(path);
      else [empty, FS.rmdir].forEach((step) => step(path));
    }
  }
  for (const stream of FS.streams) if (stream) FS.close(stream);
  FS.chdir(HOME);
  [HOME, "/tmp"].forEach(empty);
  for (const [name, text] of Object.entries(files)) {
    FS.mkdirTree(`${HOME}/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(name, text);
  }
  FS.writeFile("/baem/stdin", input);
  STREAMS.forEach((name) => FS.open(`/baem/${name}`, name === "stdin" ? "r" : "w"));
}

async function load(files: Files): Promise<Runtime> {
  const snapshot = new Snapshot();
  const python = await start(files, snapshot);
  const { FS } = python;
  FS.mkdirTree("/baem");
  for (const name of STREAMS) {
    FS.unlink(`/dev/${name}`);
    FS.symlink(`/baem/${name}`, `/dev/${name}`);
  }
  FS.writeFile("/baem/driver.py", driver);
  furnish(FS, "", {});
  const [prepare, build, play] = [
    "import runpy; globals().update(runpy.run_path('/baem/driver.py'))",
    "build()",
    "play()",
  ].map(python.stringToNewUTF8);
  if (python._PyRun_SimpleString(prepare) !== 0) throw new Error(new TextDecoder().decode(FS.readFile("/baem/stderr")));
  snapshot.take(python._emscripten_stack_get_end(), python._emscripten_stack_get_current());

  const store = FS.write;
  function call(command: number, order: RunOrder, text: string): Ran {
    const run = snapshot.begin(order, STEPS_A_MS);
    furnish(FS, order.input, { ...order.files, "Main.py": text });
    const streams = {
      "/baem/stdout": "stdout",
      "/baem/stderr": "stderr",
      [`${HOME}/${order.record}`]: "record",
    } as const;
    FS.write = (stream, memory, start, length, ...rest) => {
      const bytes = new Uint8Array(memory.buffer, start, length);
      if (stream.path in streams) run.write(streams[stream.path], bytes);
      else if (stream.path === "/baem/lack") run.lack({ "@lack": "feature", name: new TextDecoder().decode(bytes) });
      else if (run.mayStore(length)) return store(stream, memory, start, length, ...rest);
      return length;
    };
    try {
      return run.play(() => exitStatus(() => python._PyRun_SimpleString(command)));
    } finally {
      FS.write = store;
    }
  }

  return ({ text }) => {
    const { end, stderr } = call(build, BUILD, text);
    if (typeof end !== "object" || !("Exited" in end))
      throw new Error(`Python could not compile it: ${JSON.stringify(end)}`);
    if (end.Exited !== 0) return { messages: stderr };
    const code = FS.readFile("/baem/code");
    const run = (order: RunOrder) => {
      FS.writeFile("/baem/code", code);
      return call(play, order, text);
    };
    return { messages: "", run };
  };
}

/** Emscripten throws the status of a process that exits. */
function exitStatus(main: () => number): number {
  try {
    return main();
  } catch (thrown) {
    const { name, status } = thrown as { name?: string; status: number };
    if (name !== "ExitStatus") throw thrown;
    return status;
  }
}

serve("judging.wasm", load);
