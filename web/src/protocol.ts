// The messages between the page, its workers and baem's Rust. `src/web` is the other side.

import type { Replay } from "../../src/report/pages/player.js";

export type Program = { language: string; text: string };
export type Typed = { input: string; ties: boolean };

export type Task =
  | { task: "read"; name: string; bytes: number[] }
  | ({ task: "solve" } & Typed)
  | { task: "generate"; recipe: string; seed: string }
  | { task: "judge"; program: Program }
  | { task: "run"; program: Program; on: Typed };

/** What each task results in. */
export type Results = {
  read: { language: string | null; text: string };
  solve: { answer: number; input: string; untidy: string | null; replay: Replay };
  generate: [name: string, text: string][];
  judge: View;
  run: View;
};

/** A judgement in words. `src/report/view.rs` makes most of it. */
export type View = {
  verdict: string;
  /** The verdict as BOJ words it. */
  korean: string;
  figures: string;
  passed: string | null;
  /** The compiler's message. */
  message: string | null;
  case: { input: string; expected: number; got: string; trouble: string | null } | null;
  is_shrunk: boolean;
  seen: string | null;
  replay: Replay | null;
  cause: string | null;
  explanation: string | null;
  lines: { number: number; label: string; reason: string }[];
  patch: string[] | null;
  patched: string | null;
  notes: string[];
  output?: { stdout: string; stderr: string };
};

/** The parts of a judgement, in the order in which they become final. */
export const PARTS = ["verdict", "counterexample", "game", "lines"] as const;
export type Part = (typeof PARTS)[number];

export type News =
  | { know: { part: Part; view: View } }
  | { count: { work: string; done: number; total: number } }
  | { building: boolean };

/** The last message of a task. With an error comes the input that was run last, and how many were passed. */
export type Ending = { done: unknown } | { error: string; input?: string; passed?: number } | { broken: string };

export type Build = { name: string; text: string; command: string[]; is_trial: boolean };

export type RunOrder = {
  program: number;
  input: string;
  files: Record<string, string>;
  /** The name of the file that a trial program records itself in. */
  record: string;
  /** The time on the command line that the steps of this run may stand for. */
  limit_ms: number;
  limit_kib: number;
};

export type End = { Exited: number } | { Signalled: number } | "OverSteps" | "OverMemory" | "OverOutput";
export type Lack = { "@lack": "stack" | "exceptions" | "memory" } | { "@lack": "feature"; name: string };

export type Ran = {
  end: End;
  cpu_ms: number;
  own_ms: number;
  peak_kib: number;
  stdout: string;
  stderr: string;
  record: string;
  lack?: Lack;
};

/** The downloaded files that a worker is given. Those that are WebAssembly are compiled already. */
export type Files = Record<string, ArrayBuffer | WebAssembly.Module>;

/** What the page tells the frame that holds its workers. */
export type FrameOrder =
  | { keep: string; bytes: ArrayBuffer }
  | { start: number; script: string; names: string[]; port: MessagePort }
  | { stop: number };
