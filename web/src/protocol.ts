// The messages between the page, its workers and baem's Rust. Those of the Rust are generated from it.

import type { BasicTask, Decoded, JudgingTask, Message, Part, Shown, Solved } from "./messages.js";

export type * from "./messages.js";

export type Task = BasicTask | JudgingTask;

/** What each task results in. */
export type Results = { read: Decoded; solve: Solved; generate: [string, string][]; judge: Shown; run: Shown };

/** The parts of a judgement, in the order in which they become final. */
export const PARTS: Part[] = ["verdict", "counterexample", "game", "lines"];

export type News = Extract<Message, { know: unknown } | { count: unknown }> | { building: boolean };

/** The last message of a task. With an error comes the input that was run last, and how many were passed. */
export type Ending = { done: unknown } | { error: string; input?: string; passed?: number } | { broken: string };

/** The downloaded files that a worker is given. Those that are WebAssembly are compiled already. */
export type Files = Record<string, ArrayBuffer | WebAssembly.Module>;

/** What the page tells the frame that holds its workers. */
export type FrameOrder =
  | { keep: string; bytes: ArrayBuffer }
  | { start: number; script: string; names: string[]; port: MessagePort }
  | { stop: number };
