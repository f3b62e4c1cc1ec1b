// Plays one game after another with a Node program, each in a fresh context of this process.
//
// Usage: warm.js PROGRAM. For each byte from descriptor 3 it runs the program, and then writes to
// descriptor 4 how that ended. See runner/unix/server.rs. If a game may have left something
// behind, this process ends without an answer, and baem plays that game in a fresh one.
"use strict";

const { Console } = require("console");
const EventEmitter = require("events");
const fs = require("fs");
const Module = require("module");
const path = require("path");
const readline = require("readline");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const [GO, DONE] = [3, 4];
/** A game gets a stand-in for each of these, which takes whatever it writes to the module. */
const MODULES = new Set(["fs", "os", "path", "readline", "readline/promises", "util"]);
const GLOBALS = ["Buffer", "TextDecoder", "TextEncoder", "performance", "structuredClone"];
/** What every game can reach through those, and so must leave as it was. */
const SHARED = [Object, Array, Function, Buffer, EventEmitter, Readable, Writable, Console]
  .concat(readline.Interface, TextDecoder, TextEncoder)
  .flatMap((type) => [type, type.prototype])
  .concat(performance);
const EVENTS = ["exit", "uncaughtException"];
/** Thrown to unwind the program at `process.exit`. */
const EXIT = Symbol("exit");

const file = process.argv[2];
const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
const program = new vm.Script(Module.wrap(source), { filename: file });
const knownNames = Object.getOwnPropertyNames(vm.runInNewContext("globalThis"));
const otherGlobals = Object.getOwnPropertyNames(globalThis).filter(
  (name) => !knownNames.includes(name) && source.includes(name),
);

/** The names and values of the shared objects' properties, in one list. */
function sharedState() {
  const state = [];
  for (const object of SHARED) {
    for (const key of Reflect.ownKeys(object)) {
      state.push(key, Object.getOwnPropertyDescriptor(object, key).value);
    }
  }
  return state;
}

/** Makes `object[name]` on first use. Most programs need few of them, and each takes time. */
function lazily(object, name, make) {
  const set = (value) => Object.defineProperty(object, name, { value, writable: true });
  Object.defineProperty(object, name, { configurable: true, get: () => set(make())[name], set });
}

/** `taint` hears of each inner object that is handed out, since writes to that are not caught. */
function standIn(shared, taint) {
  const own = {};
  return new Proxy(own, {
    get(_, key) {
      if (Object.hasOwn(own, key)) return own[key];
      if (typeof shared[key] === "object" || key === "inspect") taint();
      return shared[key];
    },
    has: (_, key) => key in own || key in shared,
  });
}

class Game {
  /** Set once the program has ended. What it does after that has no effect. */
  status = undefined;
  isEnding = false;
  isTainted = false;
  cleanUps = [];
  modules = new Map();
  process = new EventEmitter();

  constructor() {
    const { arch, platform, version, versions, cwd, hrtime, memoryUsage, nextTick } = process;
    Object.assign(this.process, { arch, platform, version, cwd, hrtime, memoryUsage, nextTick });
    Object.assign(this.process, { argv: [process.argv[0], file], versions: { ...versions } });
    this.process.exit = (status) => {
      this.process.exitCode = status ?? this.process.exitCode;
      this.end();
      throw EXIT;
    };
    lazily(this.process, "env", () => ({ ...process.env }));
    lazily(this.process, "stdin", () => this.input());
    lazily(this.process, "stdout", () => this.output(1));
    lazily(this.process, "stderr", () => this.output(2));
  }

  input() {
    const stream = new Readable({
      read() {
        setImmediate(() => {
          const bytes = fs.readFileSync(0);
          this.push(bytes.length > 0 ? bytes : null);
        });
      },
    });
    this.cleanUps.push(() => stream.destroy());
    return Object.assign(stream, { fd: 0 });
  }

  output(fd) {
    const write = (bytes, _, done) => {
      if (this.status === undefined) fs.writeFileSync(fd, bytes);
      done();
    };
    return Object.assign(new Writable({ write }), { fd });
  }

  require(name) {
    const bare = name.replace(/^node:/, "");
    if (bare === "process") return this.process;
    if (!MODULES.has(bare)) {
      this.isTainted = true;
      return require(name);
    }
    const taint = () => (this.isTainted = true);
    if (!this.modules.has(bare)) this.modules.set(bare, standIn(require(bare), taint));
    return this.modules.get(bare);
  }

  timer(start, stop) {
    return (...words) => {
      const timer = start(...words);
      this.cleanUps.push(() => stop(timer));
      return timer;
    };
  }

  play() {
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    const global = vm.runInContext("globalThis", context);
    const own = {
      global,
      process: this.process,
      setTimeout: this.timer(setTimeout, clearTimeout),
      setInterval: this.timer(setInterval, clearInterval),
      setImmediate: this.timer(setImmediate, clearImmediate),
      clearTimeout,
      clearInterval,
      clearImmediate,
      queueMicrotask,
    };
    for (const name of otherGlobals) {
      lazily(global, name, () => {
        this.isTainted ||= !Object.hasOwn(own, name) && !GLOBALS.includes(name);
        return own[name] ?? globalThis[name];
      });
    }
    lazily(global, "console", () => new Console(this.process.stdout, this.process.stderr, false));
    const module = { exports: {}, filename: file };
    const ownRequire = Object.assign((name) => this.require(name), { main: module });
    const words = [module.exports, ownRequire, module, file, path.dirname(file)];
    program.runInContext(context).apply(module.exports, words);
  }

  /** A handler of `exit` may still change the status. */
  end() {
    if (this.status !== undefined || this.isEnding) return;
    this.isEnding = true;
    // No other event is imitated, such as `beforeExit`.
    this.isTainted ||= this.process.eventNames().some((name) => !EVENTS.includes(name));
    try {
      this.process.emit("exit", this.process.exitCode ?? 0);
    } catch (error) {
      this.isTainted ||= error !== EXIT;
    }
    this.status = (this.process.exitCode ?? 0) & 255;
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  fail(error) {
    if (error === EXIT || this.status !== undefined) return;
    if (this.process.emit("uncaughtException", error)) return;
    this.process.stderr.write(`${error?.stack ?? error}\n`);
    this.process.exitCode = 1;
    this.end();
  }
}

const untouched = sharedState();
let game;

/** Runs whenever nothing is left to wait for, which is when a fresh process would end. */
function next() {
  if (game !== undefined && game.status === undefined) {
    setImmediate(() => game.end());
    return;
  }
  const state = sharedState();
  const isClean = state.every((value, index) => Object.is(value, untouched[index]));
  if (game?.isTainted || !isClean || state.length !== untouched.length) process.exit(1);
  fs.writeSync(DONE, `${game?.status ?? 0} 0\n`);
  if (fs.readSync(GO, Buffer.alloc(1)) === 0) process.exit(0);
  game = new Game();
  setImmediate(() => game.play());
}

process.on("uncaughtException", (error) => game.fail(error));
process.on("unhandledRejection", (error) => game.fail(error));
process.on("beforeExit", next);
