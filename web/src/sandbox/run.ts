// One run of a program: its steps, its output, and how it ended. All runtimes share this.

import type { End, Lack, Ran, RunOrder } from "../protocol.ts";
import { joined } from "./filter.ts";

/** The same limit as on the command line. */
const MOST_OUTPUT_BYTES = 1 << 20;
/** Files are kept in memory. A trial program's record takes up to 4 MiB of this. */
const MOST_FILE_BYTES = 16 << 20;
const KEPT_STDERR_BYTES = 64 << 10;
/** A write is done outside the program, where no steps are counted, so it has a price. */
const STEPS_A_WRITE = 300n;
/** A run that has ended gets these to return from the call that it is in. It then traps. */
const LAST_STEPS = 10_000n;
/** For compiling with an interpreter. The limits are far above what that needs. */
export const BUILD: RunOrder = { program: 0, input: "", files: {}, record: "", limit_ms: 20_000, limit_kib: 512 << 10 };
export const SIGNALS = { illegal: 4, abort: 6, division: 8, memory: 11 };

const text = (pieces: Uint8Array[]): string => new TextDecoder("utf-8", { ignoreBOM: true }).decode(joined(pieces));

export class Run {
  #pieces: Record<"stdout" | "stderr" | "record", Uint8Array[]> = { stdout: [], stderr: [], record: [] };
  #written = { stdout: 0, stderr: 0, files: 0 };
  #ended?: { end: End; lack?: Lack; stepsLeft: bigint };
  #steps: WebAssembly.Global;
  #stepsAMs: number;
  #limit: bigint;
  #mostBytes: number;
  #peakBytes = 0;

  /**
   * `steps` is the counter that the meter has added to the module. `stepsAMs` is about how many of
   * them the same program takes in a millisecond on the command line. checks/steps.py measures that.
   */
  constructor(order: RunOrder, steps: WebAssembly.Global, stepsAMs: number) {
    [this.#steps, this.#stepsAMs, this.#mostBytes] = [steps, stepsAMs, order.limit_kib * 1024];
    steps.value = this.#limit = BigInt(order.limit_ms * stepsAMs);
  }

  get stderr(): string {
    return text(this.#pieces.stderr);
  }

  /** Only the first end counts. The program's later output is dropped. */
  end(end: End, lack?: Lack): void {
    if (this.#ended) return;
    this.#ended = { end, lack, stepsLeft: this.#steps.value };
    this.#steps.value = LAST_STEPS;
  }

  /** Ends the run because it needs something that the page does not have. */
  lack(lack: Lack): void {
    this.end({ Signalled: SIGNALS.abort }, lack);
  }

  /** Ends the run if its heap would be too large with this many bytes in all. */
  mayGrowTo(bytes: number): boolean {
    this.#peakBytes = Math.max(this.#peakBytes, bytes);
    if (bytes > this.#mostBytes) this.end("OverMemory");
    return !this.#ended;
  }

  /** Counts bytes that go to a file. Returns false if they must not be written. */
  mayStore(bytes: number): boolean {
    this.#steps.value -= STEPS_A_WRITE;
    if ((this.#written.files += bytes) > MOST_FILE_BYTES) this.end("OverOutput");
    return !this.#ended;
  }

  write(stream: "stdout" | "stderr" | "record", bytes: Uint8Array): void {
    if (!this.mayStore(stream === "record" ? bytes.length : 0)) return;
    this.#pieces[stream].push(bytes.slice(0, MOST_OUTPUT_BYTES + 1));
    if (stream === "record" || (this.#written[stream] += bytes.length) <= MOST_OUTPUT_BYTES) return;
    if (stream === "stdout") return this.end("OverOutput");
    // Any amount may go to stderr. Its end is kept, because a crash is reported there.
    this.#pieces.stderr = [joined(this.#pieces.stderr).slice(-KEPT_STDERR_BYTES)];
    this.#written.stderr = KEPT_STDERR_BYTES;
  }

  /** Calls `start`, which returns the exit status. */
  play(start: () => number): Ran {
    try {
      this.end({ Exited: start() & 255 });
    } catch (error) {
      this.#endWith(error);
    }
    const { end, lack, stepsLeft } = this.#ended!;
    const ms = Math.floor(Number(this.#limit - stepsLeft) / this.#stepsAMs);
    const { stdout, stderr, record } = this.#pieces;
    const measures = { cpu_ms: ms, own_ms: ms, peak_kib: Math.ceil(this.#peakBytes / 1024) };
    return { end, lack: lack ?? null, ...measures, stdout: text(stdout), stderr: text(stderr), record: text(record) };
  }

  #endWith(error: unknown): void {
    if (this.#ended) return;
    if (this.#steps.value < 0n) return this.end("OverSteps");
    if (/call stack|too much recursion/i.test(String(error))) {
      return this.end({ Signalled: SIGNALS.memory }, { "@lack": "stack" });
    }
    // Anything but a trap is a fault of the page, and must not become a verdict.
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    const isDivision = /by zero|overflow|unrepresentable/i.test(error.message);
    const kind = isDivision ? "division" : /unreachable/i.test(error.message) ? "illegal" : "memory";
    this.end({ Signalled: SIGNALS[kind] });
  }
}
