// Makes the calls of a program that ../recursion.ts has changed, one after another and not nested.

import { lack } from "./host.ts";

type Callee = (...values: unknown[]) => unknown;
type Call = { callee: Callee; values: unknown[] };
type Body = Generator<Call, unknown, unknown>;

/** Ten calls for each second of the longest game. */
const MOST_CALLS = 100_000;

const changed = new Map<Callee, boolean>();
/** Set while a changed function is called from the loop below, which then runs its body. */
let wantsBody = false;

function isChanged(callee: Callee): boolean {
  if (!changed.has(callee)) changed.set(callee, String(callee).endsWith("/*baem*/}"));
  return changed.get(callee)!;
}

function run(first: Body): unknown {
  const bodies = [first];
  let [value, isThrown]: [unknown, boolean] = [undefined, false];
  while (bodies.length > 0) {
    if (bodies.length > MOST_CALLS) lack("recursion");
    const body = bodies.pop()!;
    try {
      const step: IteratorResult<Call> = isThrown ? body.throw(value) : body.next(value);
      [value, isThrown] = [step.value, false];
      if (step.done) continue;
      bodies.push(body);
      const { callee, values } = step.value;
      const hasBody = (wantsBody = isChanged(callee));
      value = callee(...values);
      if (hasBody) bodies.push(value as Body);
    } catch (error) {
      [value, isThrown, wantsBody] = [error, true, false];
    }
  }
  if (isThrown) throw value;
  return value;
}

export const calls = {
  baemDeep(body: Body): unknown {
    if (!wantsBody) return run(body);
    wantsBody = false;
    return body;
  },
  baemCall:
    (callee: Callee) =>
    (...values: unknown[]): Call => ({ callee, values }),
  /** A statement that began with a bracket would continue a line that has no semicolon. */
  baemResult: (value: unknown): unknown => value,
};
