// Changes to a JavaScript source that only add text, and so move no line.

import { parse, type Program } from "acorn";

export type Insertion = [at: number, text: string];

export const parsed = (text: string): Program =>
  parse(text, { ecmaVersion: "latest", allowReturnOutsideFunction: true, allowHashBang: true, preserveParens: true });

/** Insertions at one place keep their order. */
export function inserted(text: string, insertions: Insertion[]): string {
  const fromTheEnd = insertions.toSorted(([one], [other]) => one - other).toReversed();
  return fromTheEnd.reduce((result, [at, added]) => result.slice(0, at) + added + result.slice(at), text);
}
