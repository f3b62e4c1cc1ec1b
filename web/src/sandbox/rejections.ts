// Node ends a program in which a promise is rejected and nothing handles that. QuickJS does not tell
// of such a promise, so the source is changed to report it.

import type { Node } from "acorn";
import { full } from "acorn-walk";
import { inserted, type Insertion, parsed } from "./insertions.ts";

/**
 * Makes each async function report what it throws, and moves no line. Code with a `catch` is left
 * as it is, since it may handle the error.
 */
export function reportingRejections(text: string): string {
  if (!/\basync\b/.test(text)) return text;
  const additions: Insertion[] = [];
  let mayHandle = false;
  full(parsed(text), (node) => {
    mayHandle ||= node.type === "CatchClause" || (node as { property?: { name?: string } }).property?.name === "catch";
    const { async, body } = node as { async?: boolean; body?: Node };
    if (!async || body?.type !== "BlockStatement") return;
    additions.push([body.start + 1, "try {"], [body.end - 1, "} catch (error) { baemCrash(error); }"]);
  });
  return mayHandle ? text : inserted(text, additions);
}
