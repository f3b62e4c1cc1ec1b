// The worker for C and C++: Clang and its linker, themselves built as WebAssembly.

import { handOver } from "./handover.ts";
import { commands, Exit, type Tree } from "@yowasp/clang";
import allHeaders from "../../../src/system/toolchain/stdc++.h";
import type { Files } from "../protocol.ts";
import { filtered, joined } from "./filter.ts";
import { play, STACK_BYTES } from "./process.ts";
import { type Runtime, serve } from "./worker.ts";

/** The stack comes first in memory, so that overflowing it traps and overwrites nothing. */
const LINKING = [`-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--strip-all`, "-lwasi-emulated-process-clocks"];
const COMPILING = ["-Iheaders", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-fno-color-diagnostics"];

async function load(files: Files): Promise<Runtime> {
  handOver(files);
  await commands.clang(undefined, {}, { fetchProgress() {} });
  const given = {
    headers: { bits: { "stdc++.h": allHeaders } },
    "support.o": new Uint8Array(files["support.o"] as ArrayBuffer),
  };

  return ({ name, text, command: [compiler, ...flags] }) => {
    const pieces: Uint8Array[] = [];
    const hear = (bytes: Uint8Array | null) => void (bytes && pieces.push(bytes.slice()));
    const options = { synchronously: true, decodeASCII: false, stdout: hear, stderr: hear };
    let made: Tree = {};
    try {
      made = commands[compiler as "clang"](
        [...flags, ...COMPILING, "support.o", ...LINKING, "-o", "Main"],
        { ...given, [name]: text },
        options,
      ) as Tree;
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
    }
    const messages = new TextDecoder().decode(joined(pieces));
    // The linker only warns of a call with the wrong types, and makes it trap. BOJ would run it.
    if (!made.Main || messages.includes("function signature mismatch")) return { messages };
    const module = new WebAssembly.Module(
      filtered(files["meter.wasm"] as WebAssembly.Module, [], made.Main as Uint8Array),
    );
    return { messages, run: (order) => play(module, /\bcatch\s*\(/.test(text), order) };
  };
}

serve("judging.wasm", load);
