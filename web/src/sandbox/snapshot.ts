// An interpreter that is put back as it was before each run. That gives every game a fresh process
// in about a millisecond, whatever the last game did.

import type { RunOrder } from "../protocol.ts";
import { Run } from "./run.ts";

const PAGE_BYTES = 64 << 10;

export class Snapshot {
  #steps!: WebAssembly.Global;
  #memory!: WebAssembly.Memory;
  #variables: WebAssembly.Global[] = [];
  #values: unknown[] = [];
  #ranges: [start: number, bytes: Uint8Array][] = [];
  #run?: Run;

  /**
   * Starts a module that has been through the meter. The meter's exports are left out of the result,
   * because Emscripten would take them for addresses.
   */
  async instantiate(
    module: WebAssembly.Module,
    imports: WebAssembly.Imports,
    imported?: WebAssembly.Memory,
  ): Promise<WebAssembly.Instance> {
    const { steps, ...exports } = (await WebAssembly.instantiate(module, imports)).exports;
    for (const name of Object.keys(exports).filter((it) => it.startsWith("variable-"))) {
      this.#variables.push(exports[name] as WebAssembly.Global);
      delete exports[name];
    }
    this.#steps = steps as WebAssembly.Global;
    const memory = (this.#memory = imported ?? (exports.memory as WebAssembly.Memory));
    // Emscripten grows the memory from JavaScript, so this sees every request.
    memory.grow = (pages) => {
      if (this.#run?.mayGrowTo(memory.buffer.byteLength + pages * PAGE_BYTES) === false) throw new RangeError();
      return WebAssembly.Memory.prototype.grow.call(memory, pages);
    };
    return { exports };
  }

  /** The unused stack, from `stackStart` to `stackEnd`, need not be kept. */
  take(stackStart = 0, stackEnd = 0): void {
    const bytes = new Uint8Array(this.#memory.buffer);
    // The allocator marks the end of its heap, so nothing is in use after the last byte that is set.
    const end = bytes.findLastIndex((byte) => byte !== 0) + 4096;
    this.#ranges = [
      [0, bytes.slice(0, stackStart)],
      [stackEnd, bytes.slice(stackEnd, end)],
    ];
    this.#values = this.#variables.map((variable) => variable.value);
  }

  /** Puts the interpreter back, and begins a run in it. */
  begin(order: RunOrder, stepsAMs: number): Run {
    const bytes = new Uint8Array(this.#memory.buffer);
    for (const [start, kept] of this.#ranges) bytes.set(kept, start);
    this.#variables.forEach((variable, nth) => (variable.value = this.#values[nth]));
    return (this.#run = new Run(order, this.#steps, stepsAMs));
  }
}
