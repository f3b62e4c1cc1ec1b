// A browser's stack has room for a few thousand calls at most, and BOJ's for many more. So a program
// that runs out of it is changed to keep its calls on the heap, where node/calls.ts makes them.

import type { AnyNode, Function as Callable } from "acorn";
import { ancestor } from "acorn-walk";
import { inserted, type Insertion, parsed } from "./insertions.ts";

/** The names of the parameters, apart from those that are taken out of an array or an object. */
function namesOf({ params }: Callable): string {
  const bare = params.map((it) => (it.type === "AssignmentPattern" ? it.left : it));
  return bare.flatMap((it) => (it.type === "Identifier" ? it.name : [])).join(", ");
}

/** Makes the body of each plain function a generator, which yields the calls that it makes by name. */
export function callingOnTheHeap(text: string): string {
  // These would mean something else inside the generator.
  if (/\b(arguments|eval|new\.target)\b/.test(text)) return text;

  /** Whether the function has a name, returns once for each call, and calls nothing before its body. */
  function isPlain(node: Callable, parent: AnyNode): boolean {
    const isNamed = node.type === "FunctionDeclaration" || parent.type === "VariableDeclarator";
    const callsEarly = node.params.some((it) => text.slice(it.start, it.end).includes("("));
    return isNamed && !node.async && !node.generator && !callsEarly;
  }

  const [openings, closings]: Insertion[][] = [[], []];
  // The walk comes to an inner node first.
  function wrap({ start, end }: AnyNode, before: string, after: string): void {
    openings.unshift([start, before]);
    closings.push([end, after]);
  }

  ancestor(parsed(text), {
    Function(node, _, path) {
      if (!isPlain(node, path.at(-2) as AnyNode)) return;
      if (node.expression) wrap(node.body, "{ return ", " }");
      const names = namesOf(node);
      wrap(node.body, `{ return baemDeep(function* (${names}) `, `.call(this, ${names})) /*baem*/}`);
    },
    CallExpression(node, _, ancestors) {
      const path = ancestors as AnyNode[];
      const at = path.findLastIndex((it) => it.type.includes("Function"));
      const isInPlain = at >= 0 && isPlain(path[at] as Callable, path[at - 1]);
      if (!isInPlain || node.callee.type !== "Identifier" || node.optional) return;
      wrap(node.callee, "baemCall(", ")");
      wrap(node, "baemResult(yield ", ")");
    },
  });
  return inserted(text, [...closings, ...openings]);
}
