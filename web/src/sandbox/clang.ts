// The worker for C and C++: Clang and its linker, themselves built as WebAssembly.

import { handOver } from "./handover.ts";
import { commands, Exit, type Tree } from "@yowasp/clang";
import allHeaders from "../../../src/system/toolchain/stdc++.h";
import type { Files } from "../protocol.ts";
import { filtered, joined } from "./filter.ts";
import { COMPILING, type HeaderKit, headerSource, PRECOMPILED, USUAL_COMMAND } from "./headers.ts";
import { play, STACK_BYTES } from "./process.ts";
import { type Runtime, serve } from "./worker.ts";

/** The stack comes first in memory, so that overflowing it traps and overwrites nothing. */
const LINKING = [`-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--strip-all`, "-lwasi-emulated-process-clocks"];
/**
 * An object file would spell out every zero of a global array, and writing a large one takes minutes
 * here. With these flags the linker makes the machine code, and optimises nothing further.
 */
const WITHOUT_OBJECT_FILE = ["-flto", "-Wl,--lto-O0,--lto-CGO2"];

/**
 * Errors that GCC does not give, each with the flags that may mend it. Most come from the names that
 * Clang's libraries declare. For example, libc++'s <vector> brings in `std::visit`, and a global
 * `visit` clashes.
 */
const REMEDIES: [RegExp, string[]][] = [
  [/is ambiguous|as different kind of symbol/, ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"]],
  [/error: .*'u(int|long|short)'/, ["-include", "sys/types.h"]],
  [/type specifier is required.*\n.*\bmain\s*\(/, ["-Dmain=int main"]],
];

/** A `long` has 64 bits on BOJ and 32 here, so it is compiled as a `long long`. */
const widened = (text: string): string =>
  text
    .replaceAll(/\blong\b(\s+(?:long|double)\b)?/g, (whole, rest) => (rest ? whole : "long long"))
    .replaceAll(/\b((?:0x[\da-f]+|\d+)u?)l(u?)\b/gi, "$1LL$2")
    .replaceAll(/(%\d*)l([diux])/g, "$1ll$2")
    .replaceAll(/\b(__builtin_(?:ctz|clz|popcount|ffs))l\b/g, "$1ll");

type Compiled = { messages: string; binary?: Uint8Array };

function compile([compiler, ...flags]: string[], files: Tree): Compiled {
  const pieces: Uint8Array[] = [];
  const hear = (bytes: Uint8Array | null) => void (bytes && pieces.push(bytes.slice()));
  const options = { synchronously: true, decodeASCII: false, stdout: hear, stderr: hear };
  const words = [...flags, ...COMPILING, ...WITHOUT_OBJECT_FILE, "support.o", ...LINKING, "-o", "Main"];
  let made: Tree = {};
  try {
    made = commands[compiler as "clang"](words, files, options) as Tree;
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  const messages = new TextDecoder().decode(joined(pieces));
  // The linker only warns of a call with the wrong types, and makes it trap. BOJ would run it.
  return { messages, binary: messages.includes("function signature mismatch") ? undefined : (made.Main as Uint8Array) };
}

async function load(files: Files): Promise<Runtime> {
  handOver(files);
  await commands.clang(undefined, {}, { fetchProgress() {} });
  const given = {
    headers: { bits: { "stdc++.h": allHeaders } },
    "support.o": new Uint8Array(files["support.o"] as ArrayBuffer),
  };
  const kit = (Object.keys(PRECOMPILED) as HeaderKit[]).find((it) => `${it}.pch` in files);

  function compileQuickly(command: string[], source: Tree): Compiled {
    if (kit && command.join(" ") === USUAL_COMMAND) {
      const header = { "first.h": headerSource(kit), "first.pch": new Uint8Array(files[`${kit}.pch`] as ArrayBuffer) };
      const compiled = compile([...command, "-include-pch", "first.pch"], { ...source, ...header });
      // Each header that the precompiled one holds is left open, and only 128 files can be.
      if (!compiled.messages.includes("cannot open file")) return compiled;
    }
    return compile(command, source);
  }

  return ({ name, text: written, command, is_trial: isTrial }) => {
    const text = widened(written);
    let { messages, binary } = compileQuickly(command, { ...given, [name]: text });
    const remedies = REMEDIES.flatMap(([sign, flags]) => (sign.test(messages) ? flags : []));
    if (!binary && remedies.length > 0) {
      const second = compile([...command, ...remedies], { ...given, [name]: text });
      // A remedy can cause errors of its own, so those are shown only of a trial program, where baem
      // reads them to leave out the edits that do not compile.
      if (second.binary || isTrial) ({ messages, binary } = second);
    }
    if (!binary) return { messages };
    const module = new WebAssembly.Module(filtered(files["meter.wasm"] as WebAssembly.Module, [], binary));
    return { messages, run: (order) => play(module, /\bcatch\s*\(/.test(text), order) };
  };
}

serve("judging.wasm", load);
