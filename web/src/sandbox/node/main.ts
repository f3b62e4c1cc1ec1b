// Makes QuickJS look like Node, as far as solutions go: the globals, `require` and the event loop.

import { Buffer } from "buffer";
import EventEmitter from "events";
import { format, inspect } from "node-inspect-extracted";
import { calls } from "./calls.ts";
import { fs, HOME, path, promises, take, writeSync } from "./fs.ts";
import { exit, host, lack, partial, placeholder } from "./host.ts";
import { createInterface, Readable } from "./streams.ts";
import { clear, next, setImmediate, setInterval, setTimeout } from "./timers.ts";

/** Node has these too. Any other name is a package, which BOJ does not have either. */
const OTHER_MODULES =
  /^(assert|async_hooks|child_process|cluster|constants|crypto|dgram|dns|domain|http[s2]?|inspector|module|net|perf_hooks|punycode|querystring|repl|stream|string_decoder|timers|tls|tty|url|v8|vm|worker_threads|zlib)(\/|$)/;
const OTHER_GLOBALS = ["structuredClone", "TextDecoder", "TextEncoder", "Intl", "WebAssembly", "URL", "fetch"];
const FILE = `${HOME}/Main.js`;

const queueMicrotask = (work: () => void): void => void Promise.resolve().then(() => guarded(work));

/** Ticks come before promises, unless a promise has asked for them. */
const ticks: (() => void)[] = [];

function nextTick(work: (...words: unknown[]) => void, ...words: unknown[]): void {
  ticks.push(() => work(...words));
  queueMicrotask(() => {});
}

function writable(fd: number): object {
  function write(data: string, ...rest: unknown[]): boolean {
    writeSync(fd, data);
    const done = rest.at(-1);
    if (typeof done === "function") setImmediate(() => done());
    return true;
  }
  const end = (data = "") => write(data);
  return partial("process.stdout", Object.assign(new EventEmitter(), { fd, isTTY: undefined, write, end }));
}

const process = Object.assign(new EventEmitter(), {
  platform: "linux",
  argv: ["node", FILE],
  env: {},
  exitCode: undefined as number | undefined,
  stdin: partial("process.stdin", new Readable(() => take(0))),
  stdout: writable(1),
  stderr: writable(2),
  openStdin: (): Readable => process.stdin.resume(),
  cwd: () => HOME,
  nextTick,
  exit(status?: number): never {
    const listeners = process.listeners("exit");
    process.removeAllListeners("exit").exitCode = status ?? process.exitCode;
    for (const listener of listeners) listener(process.exitCode ?? 0);
    exit(process.exitCode ?? 0);
  },
});

const printer =
  (fd: number) =>
  (...words: unknown[]) =>
    void writeSync(fd, `${format(...words)}\n`);
const [log, error] = [printer(1), printer(2)];

const modules = Object.fromEntries(
  Object.entries({
    buffer: { Buffer },
    console: { log, info: log, debug: log, error, warn: error },
    events: EventEmitter,
    fs,
    "fs/promises": promises,
    os: { EOL: "\n", platform: () => "linux" },
    path,
    process,
    readline: { createInterface },
    "readline/promises": { createInterface },
    util: { format, inspect },
    // Many members of `process` are strings or numbers, and a placeholder would compare wrongly.
  }).map(([name, module]) => [name, partial(name, module, module === process ? lack : placeholder)]),
);

function require(name: string): unknown {
  const bare = name.replace(/^node:/, "");
  if (Object.hasOwn(modules, bare)) return modules[bare];
  function unknown(): never {
    lack(`require("${name}")`);
  }
  if (OTHER_MODULES.test(bare)) return partial(`require("${name}")`, unknown, placeholder);
  throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
}

const ownFrames = (error: Error): string => error.stack?.match(/.*Main\.js.*\n/g)?.join("") ?? "";

function crash(error: unknown): void {
  if (process.emit("uncaughtException", error)) return;
  writeSync(2, error instanceof Error ? `${error}\n${ownFrames(error)}` : `Uncaught ${inspect(error)}\n`);
  process.exit(1);
}

/** Does the work, and then the ticks that are due. */
function guarded(work: () => void): void {
  try {
    work();
    while (ticks.length > 0) ticks.shift()!();
  } catch (error) {
    crash(error);
  }
}

Object.assign(globalThis, {
  ...calls,
  baemCrash: crash,
  global: globalThis,
  process: modules.process,
  console: modules.console,
  performance: partial("performance", { now: Date.now }),
  Buffer,
  queueMicrotask,

  setTimeout,
  setInterval,
  setImmediate,
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
});
for (const name of OTHER_GLOBALS)
  Object.defineProperty(globalThis, name, { configurable: true, get: () => lack(name) });

host.start = (main) => {
  const module = { exports: {}, filename: FILE };
  guarded(() =>
    main.call(module.exports, module.exports, Object.assign(require, { main: module }), module, FILE, HOME),
  );
};

/** Node announces that it has nothing left to do, and goes on if a listener gives it more work. */
let hasAnnounced = false;
host.step = () => {
  const work = next();
  guarded(work ?? (hasAnnounced ? process.exit : () => process.emit("beforeExit", process.exitCode ?? 0)));
  hasAnnounced = !work;
};
