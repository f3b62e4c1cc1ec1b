// Standard input as a stream, and `readline` over it.

import { Buffer } from "buffer";
import EventEmitter from "events";
import { partial } from "./host.ts";
import { setImmediate } from "./timers.ts";

/** Yields the values of the event `item` until the event `last`. */
function each<T>(emitter: EventEmitter, item: string, last: string): AsyncIterableIterator<T> {
  const items: T[] = [];
  let [isOver, wake] = [false, () => {}];
  emitter.on(item, (value) => (items.push(value), wake()));
  emitter.on(last, () => ((isOver = true), wake()));
  return (async function* () {
    while (items.length > 0 || !isOver) {
      if (items.length > 0) yield items.shift()!;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  })();
}

/** The whole input arrives as one piece, as it does from a small file. */
export class Readable extends EventEmitter {
  fd = 0;
  isTTY = undefined;
  #take: () => Buffer;
  #encoding?: BufferEncoding;
  #isStarted = false;

  constructor(take: () => Buffer, encoding?: BufferEncoding) {
    super();
    [this.#take, this.#encoding] = [take, encoding];
    this.on("newListener", (name) => (name === "data" || name === "readable") && this.resume());
  }

  setEncoding(encoding: BufferEncoding): this {
    this.#encoding = encoding;
    return this;
  }

  read(): Buffer | string | null {
    const bytes = this.#take();
    return bytes.length === 0 ? null : this.#encoding ? bytes.toString(this.#encoding) : bytes;
  }

  resume(): this {
    if (this.#isStarted) return this;
    this.#isStarted = true;
    setImmediate(() => {
      const piece = this.emit("readable") ? null : this.read();
      if (piece !== null) this.emit("data", piece);
      setImmediate(() => ["end", "close"].forEach((name) => this.emit(name)));
    });
    return this;
  }

  pause = (): this => this;
  destroy = (): this => this;
  unref = (): this => this;

  [Symbol.asyncIterator](): AsyncIterableIterator<Buffer | string> {
    return each(this, "data", "end");
  }
}

type Writable = { write(text: string): unknown };

class Interface extends EventEmitter {
  closed = false;
  #output?: Writable;
  #prompt = "> ";
  #answer?: (line: string) => void;

  constructor(input: Readable, output?: Writable) {
    super();
    this.#output = output;
    let rest = "";
    // As in Node, the lines of a piece that has arrived are all given, even after `close`.
    input.on("data", (piece) => {
      const lines = (rest + piece).split(/\r?\n/);
      rest = lines.pop()!;
      for (const line of lines) this.#give(line);
    });
    input.on("end", () => {
      if (this.closed) return;
      if (rest !== "") this.#give(rest);
      this.close();
    });
  }

  #give(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  /** Without a callback this is the `question` of `readline/promises`. */
  question(query: string, answer?: (line: string) => void): Promise<string> {
    this.#output?.write(query);
    return new Promise((resolve) => (this.#answer = answer ?? resolve));
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.#output?.write(this.#prompt);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  pause = (): this => this;
  resume = (): this => this;

  [Symbol.asyncIterator](): AsyncIterableIterator<string> {
    return each(this, "line", "close");
  }
}

export function createInterface(
  first: Readable | { input: Readable; output?: Writable },
  second?: Writable,
): Interface {
  const { input, output } = first instanceof Readable ? { input: first, output: second } : first;
  return partial("readline.Interface", new Interface(input, output));
}
