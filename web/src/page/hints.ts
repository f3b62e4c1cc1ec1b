// The marked line, and then the help that is given only on request, one step at a time.

import type { Shown } from "../protocol.ts";
import { button, byId, type Child, fill, make, sentence } from "./dom.ts";
import { section } from "./parts.ts";
import { editor, events, type Ready } from "./program.ts";
import { say } from "./words.ts";

/** The button is of use only for as long as its line is in the editor. */
function lineButton({ number, label }: Shown["lines"][number], { places }: Ready): HTMLButtonElement {
  function go(): void {
    // The editor can scroll only once its tab is shown.
    if (byId("judge-tab").hidden) {
      addEventListener("hashchange", go, { once: true });
      location.hash = "judge";
    } else editor.goTo(places(number)!);
  }
  const made = Object.assign(button(label, go, "line"), {
    title: say("go-to-line"),
    disabled: places(number) === null,
  });
  events.addEventListener("change", function update() {
    made.disabled = places(number) === null;
    if (made.disabled) events.removeEventListener("change", update);
  });
  return made;
}

export const reasons = (view: Shown, program: Ready): HTMLElement[] =>
  view.lines.map((line) => make("p", {}, lineButton(line, program), " ", ...sentence(line.reason)));

function patch(view: Shown, apply: (text: string) => void): Child[] {
  const tags = { "+": "ins", "-": "del" } as const;
  const row = (line: string) => make(tags[line[0] as keyof typeof tags] ?? "span", {}, line);
  // The first two lines of a diff name the file.
  const diff = make("pre", { className: "patch", tabIndex: 0 }, ...view.patch!.slice(2).map(row));
  return [make("p", {}, say("patch")), diff, button(say("apply-patch"), () => apply(view.patched!), "apply")];
}

export function hints(view: Shown, program: Ready, apply: (text: string) => void): HTMLElement | undefined {
  if (view.verdict === "CE")
    return view.lines.length > 0 ? section("where", say("where"), ...reasons(view, program)) : undefined;
  const degrees: Child[][] = [];
  if (view.cause) degrees.push([make("b", {}, view.cause)]);
  if (view.lines.length > 0) degrees.push(reasons(view, program));
  // The advice says what to change, so it gives away the most.
  if (view.cause) degrees.push(sentence(view.explanation!));
  if (degrees.length === 0) return undefined;

  const steps = degrees.map((shown, nth) => ({ label: say("hint", { nth: nth + 1, all: degrees.length }), shown }));
  if (view.patch) steps.push({ label: say("show-patch"), shown: patch(view, apply) });
  else degrees.at(-1)!.push(make("p", { className: "dim" }, say("no-patch")));

  const next = button(steps[0].label, reveal, "next");
  function reveal(): void {
    const hint = make("div", { className: "hint", tabIndex: -1 }, ...steps.shift()!.shown);
    next.before(hint);
    // Tab then reaches the button again, and a screen reader reads the hint.
    hint.focus();
    if (steps.length === 0) next.remove();
    else fill(next, steps[0].label);
  }
  const [first] = view.lines;
  const code = first && make("code", {}, program.text.split("\n")[first.number - 1]?.trim());
  return section(
    "where",
    say("where"),
    first && make("p", { className: "place" }, lineButton(first, program), code),
    next,
  );
}
