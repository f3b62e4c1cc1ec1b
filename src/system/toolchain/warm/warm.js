// Plays batches of games with a Node program, all in this one process.
//
// Usage: warm.js PROGRAM. See runner/batch.rs for the protocol. If a game may have left something
// behind that cannot be put back, this process ends, and baem plays that game in a fresh one.
"use strict";

const { Console } = require("console");
const EventEmitter = require("events");
const fs = require("fs");
const path = require("path");
const readline = require("readline");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const real = { process, setTimeout, setInterval, setImmediate };
const { BAEM_GAMES: GAMES, BAEM_RESULTS: RESULTS, ...ENVIRONMENT } = process.env;
const MOST_OUTPUT = 1 << 20;
/** A game gets a stand-in for each of these, which takes whatever it writes to the module. */
const MODULES = new Set(["fs", "os", "path", "readline", "readline/promises", "util"]);
const STREAMS = new Map([0, 1, 2].flatMap((fd) => [[fd, fd], [`/dev/std${["in", "out", "err"][fd]}`, fd]]));
const EVENTS = ["exit", "uncaughtException"];
/** Thrown to unwind the program at `process.exit`. */
const EXIT = Symbol("exit");

const file = process.argv[2];
const names = ["exports", "require", "module", "__filename", "__dirname"];
const program = vm.compileFunction(fs.readFileSync(file, "utf8").replace(/^#!/, "//"), names, { filename: file });
let game;

/** The prototypes and namespaces that every game shares, with their properties at the start. */
const shared = [Object, Array, String, Number, Function, Map, Set, Buffer, EventEmitter, Readable, readline.Interface]
  .flatMap((type) => [type, type.prototype])
  .concat(Math, JSON)
  .map((object) => [object, Object.getOwnPropertyDescriptors(object)]);

/** Puts the shared objects back, and returns whether that was needed. It takes many games' time. */
function restoreShared() {
  let hasChanged = false;
  for (const [object, first] of shared) {
    for (const key of Reflect.ownKeys(object)) {
      const isNew = !Object.hasOwn(first, key);
      if (!isNew && Object.is(Object.getOwnPropertyDescriptor(object, key).value, first[key].value)) continue;
      hasChanged = true;
      if (!(isNew ? Reflect.deleteProperty(object, key) : Reflect.defineProperty(object, key, first[key]))) {
        real.process.exit(1);
      }
    }
  }
  return hasChanged;
}

/** The functions of `fs` that most programs use on the standard streams, which are in memory here. */
const IN_MEMORY = {
  readFileSync(target, options) {
    if (STREAMS.get(target) !== 0) return fs.readFileSync(target, options);
    const bytes = target === 0 ? game.take(Infinity) : game.input;
    const encoding = options?.encoding ?? options;
    return typeof encoding === "string" ? bytes.toString(encoding) : Buffer.from(bytes);
  },
  readSync(fd, buffer, offset = 0, length = buffer.byteLength - offset, position = null) {
    if (fd !== 0) return fs.readSync(fd, buffer, offset, length, position);
    const bytes = game.take(length);
    buffer.set(bytes, offset);
    return bytes.length;
  },
  writeSync: (fd, data, ...rest) => (fd === 1 || fd === 2 ? game.write(fd, data) : fs.writeSync(fd, data, ...rest)),
  writeFileSync(target, data, options) {
    if (STREAMS.get(target) > 0) game.write(STREAMS.get(target), data);
    else fs.writeFileSync(target, data, options);
  },
  openSync: (target, ...rest) => STREAMS.get(target) ?? fs.openSync(target, ...rest),
  closeSync: (fd) => void (fd > 2 && fs.closeSync(fd)),
};

/** Any other function of `fs` may work in the background, and reads the input from a real file. */
function onDisk(work) {
  return (target, ...rest) => {
    game.hasWorkAhead = true;
    if (STREAMS.get(target) !== 0) return work(target, ...rest);
    if (target === 0) real.process.exit(1);
    fs.writeFileSync("baem-stream-0", game.input);
    return work("baem-stream-0", ...rest);
  };
}

function standIn(module) {
  return new Proxy(module === fs ? { ...IN_MEMORY } : {}, {
    get(own, key) {
      if (Object.hasOwn(own, key)) return own[key];
      // Writes to an inner object are not caught.
      game.isTainted ||= typeof module[key] === "object" || key === "inspect";
      return module === fs && typeof fs[key] === "function" ? onDisk(fs[key]) : module[key];
    },
    has: (own, key) => key in own || key in module,
  });
}

class Process extends EventEmitter {
  #made = {};
  argv = [real.process.argv[0], file];

  get env() {
    return (this.#made.env ??= { ...ENVIRONMENT });
  }

  get stdin() {
    return (this.#made.stdin ??= game.reader());
  }

  get stdout() {
    return (this.#made.stdout ??= game.writer(1));
  }

  get stderr() {
    return (this.#made.stderr ??= game.writer(2));
  }

  exit = (status) => {
    this.exitCode = status ?? this.exitCode;
    game.end();
    throw EXIT;
  };
}
for (const key of ["arch", "platform", "version", "versions", "cwd", "hrtime", "memoryUsage", "nextTick"]) {
  Process.prototype[key] = process[key];
}

class Game {
  /** Set once the program has ended. What it does after that has no effect. */
  status = undefined;
  isEnding = false;
  isTainted = false;
  /** Whether it has started something that the event loop has to finish. */
  hasWorkAhead = false;
  cleanUps = [];
  modules = new Map();
  process = new Process();
  outputs = [undefined, "", ""];
  position = 0;

  constructor(input) {
    this.input = input;
  }

  take(most) {
    const bytes = this.input.subarray(this.position, this.position + most);
    this.position += bytes.length;
    return bytes;
  }

  write(fd, data) {
    if (this.status === undefined) this.outputs[fd] += typeof data === "string" ? data : Buffer.from(data).toString();
    if (this.outputs[fd].length > MOST_OUTPUT) real.process.exit(1);
    return data.length;
  }

  reader() {
    this.hasWorkAhead = true;
    const give = () => stream.push(this.position < this.input.length ? this.take(Infinity) : null);
    const stream = new Readable({ read: () => real.process.nextTick(give) });
    this.cleanUps.push(() => stream.destroy());
    return Object.assign(stream, { fd: 0 });
  }

  writer(fd) {
    const write = (data, _, done) => {
      this.write(fd, data);
      done();
    };
    return Object.assign(new Writable({ write, decodeStrings: false }), { fd });
  }

  require(name) {
    const bare = name.replace(/^node:/, "");
    if (bare === "process") return this.process;
    if (bare === "console") return globalThis.console;
    if (!MODULES.has(bare)) {
      this.hasWorkAhead = true;
      return require(name);
    }
    if (!this.modules.has(bare)) this.modules.set(bare, standIn(require(bare)));
    return this.modules.get(bare);
  }

  play() {
    Object.assign(globalThis, { process: this.process, console: Object.create(printer) });
    const module = { exports: {}, filename: file };
    const ownRequire = (name) => this.require(name);
    ownRequire.main = module;
    try {
      program.call(module.exports, module.exports, ownRequire, module, file, path.dirname(file));
    } catch (error) {
      this.fail(error);
    }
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
    this.write(2, `${error?.stack ?? error}\n`);
    this.process.exitCode = 1;
    this.end();
  }
}

const [stdout, stderr] = [1, 2].map((fd) => ({ write: (text) => game.write(fd, text) }));
const printer = new Console({ stdout, stderr, ignoreErrors: false, colorMode: false });
for (const [name, stop] of Object.entries({ Timeout: clearTimeout, Interval: clearInterval, Immediate: clearImmediate })) {
  globalThis[`set${name}`] = (...words) => {
    const timer = real[`set${name}`](...words);
    game.hasWorkAhead = true;
    game.cleanUps.push(() => stop(timer));
    return timer;
  };
}
// Plain properties are quicker to set than Node's accessor.
Object.defineProperty(globalThis, "process", { value: process, writable: true });
const globals = new Set(Object.keys(globalThis));
const results = fs.openSync(RESULTS, "a");
let [games, at] = [Buffer.alloc(0), 0];
/** Once a game has changed a shared object, they are put back after every game, not every batch. */
let changesShared = false;

function nextInput() {
  for (;;) {
    if (at === games.length) {
      changesShared ||= game !== undefined && restoreShared();
      fs.writeSync(1, ".");
      if (fs.readSync(0, Buffer.alloc(1)) === 0) real.process.exit(0);
      [games, at] = [fs.readFileSync(GAMES), 0];
    }
    const [space, lineEnd] = [games.indexOf(32, at), games.indexOf(10, at)];
    const name = games.toString("utf8", space + 1, lineEnd);
    at = lineEnd + 1 + Number(games.toString("latin1", at, space));
    if (name === "-") return games.subarray(lineEnd + 1, at);
    fs.writeFileSync(name, games.subarray(lineEnd + 1, at));
  }
}

function report() {
  game.end();
  if (game.isTainted) real.process.exit(1);
  if (changesShared) restoreShared();
  for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
  const [, out, err] = game.outputs;
  fs.writeSync(results, `${game.status} ${Buffer.byteLength(out)} ${Buffer.byteLength(err)}\n${out}${err}`);
}

/** By the next turn of the event loop, a game's promises have run. */
function next() {
  if (game !== undefined) report();
  game = new Game(nextInput());
  game.play();
  real.setImmediate(() => game.hasWorkAhead || next());
}

real.process.on("uncaughtException", (error) => game.fail(error));
real.process.on("unhandledRejection", (error) => game.fail(error));
// Nothing is left to wait for, which is when a fresh process would end.
real.process.on("beforeExit", () => real.setImmediate(next));
