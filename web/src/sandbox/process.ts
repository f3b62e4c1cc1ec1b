// Runs a compiled C or C++ program once, in a fresh instance with files of its own.

import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi as codes,
} from "@bjorn3/browser_wasi_shim";
import type { Ran, RunOrder } from "../protocol.ts";
import type { Command } from "./filter.ts";
import { Run, SIGNALS } from "./run.ts";

const STEPS_A_MS = 400_000;
export const STACK_BYTES = 64 << 20;
/** A judge counts only the part of a global array that is used. That cannot be seen here. */
const MOST_GLOBAL_BYTES = 512 << 20;

/** A stream that is no terminal, so that C buffers its output as it does on a judge. */
class Outlet extends ConsoleStdout {
  override fd_fdstat_get(): { ret: number; fdstat: codes.Fdstat } {
    return { ret: 0, fdstat: new codes.Fdstat(codes.FILETYPE_REGULAR_FILE, 0) };
  }
}

function folderOf(files: Record<string, Inode>): Map<string, Inode> {
  const root = new Map<string, Inode>();
  for (const [path, file] of Object.entries(files)) {
    const names = path.split("/").filter((name) => name !== "" && name !== ".");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!(folder.get(name) instanceof Directory)) folder.set(name, new Directory([]));
      folder = (folder.get(name) as Directory).contents;
    }
    folder.set(names.at(-1)!, file);
  }
  return root;
}

/** `mayCatch` tells whether the source could catch an exception, which it cannot do here. */
export function play(module: WebAssembly.Module, mayCatch: boolean, order: RunOrder): Ran {
  const file = (text: string) => new File(new TextEncoder().encode(text));
  const [stdout, stderr, record] = (["stdout", "stderr", "record"] as const).map(
    (name) => new Outlet((bytes) => run.write(name, bytes)),
  );
  const opening = (outlet: Outlet) => Object.assign(file(""), { path_open: () => ({ ret: 0, fd_obj: outlet }) });
  const files = folderOf({
    ...Object.fromEntries(Object.entries(order.files).map(([name, text]) => [name, file(text)])),
    "dev/stdin": file(order.input),
    "dev/stdout": opening(stdout),
    [order.record]: opening(record),
  });
  const streams = [new OpenFile(file(order.input)), stdout, stderr, new PreopenDirectory("/", files)];
  const wasi = new WASI(["Main"], [], streams, { debug: false });

  const calls = {
    ...wasi.wasiImport,
    // Sleeping takes no steps, so nothing could stop it.
    poll_oneoff: () => run.lack({ "@lack": "feature", name: "sleep" }),
    fd_write(descriptor: number, pieces: number, count: number, written: number) {
      const file = wasi.fds[descriptor];
      const lengths = new Uint32Array(memory.buffer, pieces, 2 * count).filter((_, nth) => nth % 2 === 1);
      // Each write copies the whole file, so it counts with that size too.
      const bytes = file instanceof OpenFile ? lengths.reduce((sum, it) => sum + it, Number(file.file_pos) / 1024) : 0;
      return run.mayStore(bytes) ? wasi.wasiImport.fd_write(descriptor, pieces, count, written) : codes.ERRNO_IO;
    },
  };
  function abort(hasThrown: number): never {
    // The library cannot throw, so it aborts with a message where it would.
    const wouldThrow = hasThrown === 1 || run.stderr.includes("-fno-exceptions");
    if (wouldThrow && mayCatch) run.lack({ "@lack": "exceptions" });
    run.end({ Signalled: SIGNALS.abort });
    throw new Error("aborted");
  }
  const grow = (bytes: number): boolean => run.mayGrowTo(memory.buffer.byteLength - before + (bytes >>> 0));
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: calls, baem: { abort, grow } });
  const memory = instance.exports.memory as WebAssembly.Memory;
  const before = memory.buffer.byteLength;
  const run = new Run(order, instance.exports.steps as WebAssembly.Global, STEPS_A_MS);
  if (before > STACK_BYTES + MOST_GLOBAL_BYTES) run.lack({ "@lack": "memory" });
  return run.play(() => wasi.start(instance as unknown as Command));
}
