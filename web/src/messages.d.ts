// `cargo test --lib web` writes this file.

/**
 * A task that runs no program.
 */
export type BasicTask = { "task": "read", name: string, bytes: Array<number>, } | { "task": "solve" } & Typed | { "task": "generate", recipe: string, seed: string, };

export type Build = { name: string, text: string, command: Array<string>, is_trial: boolean, };

export type Case = { input: string, expected: number, got: string, trouble: string | null, };

export type Compiled = {
/**
 * The page's number for the program. There is none after a compile error.
 */
program: number | null, messages: string, };

export type Decoded = { language: string | null, text: string, };

/**
 * What a task results in.
 */
export type Done = Decoded | Solved | Array<[string, string]> | Shown;

export type End = { "Exited": number } | { "Signalled": number } | "OverCpu" | "OverSteps" | "OverOwnTime" | "OverMemory" | "OverOutput";

export type JudgingTask = { "task": "judge", program: Pasted, } | { "task": "run", program: Pasted, on: Typed, };

/**
 * Something that a program needed, which BOJ has and a browser does not.
 */
export type Lack = { "@lack": "stack" } | { "@lack": "exceptions" } | { "@lack": "memory" } | { "@lack": "feature", name: string, };

export type Line = { number: number, label: string, reason: string, };

/**
 * A line that baem writes. The page answers `Build` with [`Compiled`], and `Run` with [`Ran`].
 */
export type Message = { "know": { part: Part, view: Shown, } } | { "count": { work: string, done: number, total: number, } } | { "build": Build } | { "run": RunOrder } | { "done": Done } | { "error": string };

export type Output = { stdout: string, stderr: string, };

/**
 * The same game as the program was seen to play it.
 */
export type OwnData = {
/**
 * The second in which the two boards first differ. It is `None` if they never do.
 */
second: number | null,
/**
 * One for each second that it survives, and then one for its finish.
 */
states: Array<[[number, number], Array<[number, number]>, Array<[number, number]>, [number, number] | null, string]>, unseen: string | null, };

export type PageData = { side: number, answer: number,
/**
 * The second that the page shows when it opens.
 */
focus: number,
/**
 * Row, column, and the second at which it is eaten.
 */
apples: Array<[number, number, number | null]>,
/**
 * For each second survived: the head's row and column, the length, and quarter turns
 * clockwise from heading right.
 */
frames: Array<[number, number, number, number]>, crash: [number, number], events: Array<[number, string]>, own: OwnData | null, };

/**
 * The parts of a judgement, in the order in which they become final.
 */
export type Part = "verdict" | "counterexample" | "game" | "lines";

export type Pasted = { language: string, text: string, };

export type Ran = { record: string, lack: Lack | null, end: End, cpu_ms: number,
/**
 * CPU time plus time asleep. Time spent waiting for a core or a disk is left out, because the
 * program is not responsible for it.
 */
own_ms: number, peak_kib: number,
/**
 * Of very long output, only the beginning and the end are kept.
 */
stdout: string, stderr: string, };

export type RunOrder = { program: number, input: string, files: { [key in string]: string },
/**
 * The name of the file that a trial program records itself in.
 */
record: string,
/**
 * The time on the command line that the steps of this run may stand for.
 */
limit_ms: number, limit_kib: number, };

/**
 * The view of a report, with what only the web page shows.
 */
export type Shown = { passed: string | null, cause: string | null, patched: string | null, output: Output | null, path: string, verdict: string | null,
/**
 * The verdict as BOJ words it.
 */
korean: string | null, fine: boolean, figures: string, seen: string | null, is_shrunk: boolean, groups: Array<string>, notes: Array<string>,
/**
 * The compiler's message, or why there is no verdict.
 */
message: string | null, failed: string | null, explanation: string | null, lines: Array<Line>, source: Array<SourceLine> | null, patch: Array<string> | null, growth: Array<Timing>, case: Case | null, replay: PageData | null, };

export type Solved = { answer: number, input: string,
/**
 * Why a judge's test would not be written as the input was.
 */
untidy: string | null, replay: PageData, };

export type SourceLine = { number: number, text: string, marked: boolean, };

export type Timing = { length: number, seconds: number, cpu_ms: number, verdict: string, };

/**
 * An input as somebody has typed it.
 */
export type Typed = { input: string, ties: boolean, };
