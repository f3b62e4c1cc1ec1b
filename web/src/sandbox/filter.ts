// Runs one of baem's own WebAssembly programs, which read standard input and write standard output.

import { ConsoleStdout, type Fd, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";

export type Command = { exports: { memory: WebAssembly.Memory; _start: () => unknown } };

/** Throws what the program wrote to stderr if it fails, as it does in a panic. */
export function runFilter(
  module: WebAssembly.Module,
  words: string[],
  input: Fd,
  write: (bytes: Uint8Array) => void,
): void {
  let complaint = "";
  const stderr = new ConsoleStdout((bytes) => (complaint += new TextDecoder().decode(bytes)));
  const wasi = new WASI(["baem", ...words], [], [input, new ConsoleStdout(write), stderr], { debug: false });
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport });
  try {
    if (wasi.start(instance as unknown as Command) !== 0) throw new Error("it failed");
  } catch (cause) {
    throw new Error(complaint || String(cause), { cause });
  }
}

export function joined(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

/** All that the program writes for this input. */
export function filtered(module: WebAssembly.Module, words: string[], input: Uint8Array): Uint8Array<ArrayBuffer> {
  const pieces: Uint8Array[] = [];
  runFilter(module, words, new OpenFile(new File(input)), (bytes) => pieces.push(bytes));
  return joined(pieces);
}
