// The Try an input tab.

import type { Results, Typed } from "../protocol.ts";
import { block, button, byId, copyButton, fill, make } from "./dom.ts";
import { draft, keep } from "./draft.ts";
import { reasons } from "./hints.ts";
import { linkTo, shared, typedIn } from "./link.ts";
import { failure, labelled, limits, notes, player, section, seen, verdict } from "./parts.ts";
import { editor, events, ready, sent } from "./program.ts";
import { Status } from "./status.ts";
import { Failure, perform } from "./workers.ts";
import { say } from "./words.ts";

const SAMPLE = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";
/** The input is solved when typing has paused for this long. */
const PAUSE_MS = 250;

const [box, ties] = [byId<HTMLTextAreaElement>("typed"), byId<HTMLInputElement>("ties")];
const [answer, status] = [byId("answer"), new Status()];
let timer: ReturnType<typeof setTimeout>;

const typed = (): Typed => ({ input: box.value, ties: ties.checked });

/** Runs the user's program, and puts its game beside the right one if they differ. */
async function run(on: Typed, own: HTMLElement, game: HTMLElement): Promise<void> {
  if (editor.text.trim() === "") return fill(own, make("p", { className: "stopped" }, say("no-program-yet")));
  const program = await ready();
  // The notice there says what keeps it from running.
  if (!program) return void (location.hash = "judge");
  const signal = status.begin();
  fill(own);
  try {
    const view = await perform(
      program.kit,
      { task: "run", program: sent(program), on },
      (it) => "know" in it || status.show(it),
      signal,
    );
    const { stdout, stderr } = view.output ?? {};
    const trouble = view.case?.trouble;
    const printed = view.output && labelled(say("got"), stdout || say("no-output"), "got");
    fill(
      own,
      verdict(view),
      printed,
      trouble ? block(trouble, "trouble") : stderr && labelled("stderr", stderr, "stderr"),
      seen(view),
      ...reasons(view, program),
      ...notes(view),
    );
    if (view.verdict === "AC") own.append(make("p", {}, say("right-here")));
    else own.append(limits(view, program));
    if (view.replay) fill(game, player(view.replay));
  } catch (error) {
    if (!signal.aborted) fill(own, failure(say("not-judged"), error));
  }
  status.finish(signal);
}

function solved(on: Typed, { answer: number, input, untidy, replay }: Results["solve"]): HTMLElement[] {
  const [own, game] = [make("div", { className: "own-run" }), make("div", {}, player(replay))];
  const title = make("h2", { className: "answer" }, `${say("answer")} `, make("b", {}, String(number)));
  const actions = [
    button(say("run-mine"), () => run(on, own, game), "primary"),
    copyButton(say("copy-link"), () => shared({ ...on, input })),
  ];
  const head = make(
    "section",
    {},
    title,
    // What a paste brings along, such as typographic spaces, is not the user's doing.
    untidy && !/[^\t-~]/.test(on.input) && make("p", { className: "dim" }, say("untidy", { why: untidy })),
    make("div", { className: "actions" }, ...actions),
  );
  return [head, status.element, own, section("game", say("games"), game)];
}

function select(line: number): void {
  const lines = box.value.split("\n");
  const from = lines.slice(0, line - 1).reduce((length, it) => length + it.length + 1, 0);
  box.focus();
  box.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * line) / lines.length - box.clientHeight / 2;
}

async function solve(): Promise<void> {
  clearTimeout(timer);
  status.stop();
  const on = typed();
  keep(on);
  // The address and the tab's link hold the input, so that reloading the page loses nothing.
  const link = (byId<HTMLAnchorElement>("to-input").hash = linkTo(on));
  if (location.hash.startsWith("#input")) history.replaceState(null, "", link);
  if (on.input.trim() === "") return fill(answer);
  const outcome = await perform("basics", { task: "solve", ...on }).catch((error: unknown) => ({ error }));
  if (JSON.stringify(on) !== JSON.stringify(typed())) return;
  if ("error" in outcome) {
    const { error } = outcome;
    const said = failure(error instanceof Failure ? say("invalid") : say("not-judged"), error);
    // In both languages, the message begins with the line.
    const line = error instanceof Failure && Number(/\d+/.exec(error.message)?.[0]);
    if (line) said.append(button(say("show-line", { line }), () => select(line)));
    return fill(answer, said);
  }
  fill(answer, ...solved(on, outcome));
  byId("spoken").textContent = `${say("answer")} ${outcome.answer}`;
}

export function show(given: Typed): void {
  // Coming back to the tab keeps what it shows.
  if (answer.hasChildNodes() && linkTo(given) === linkTo(typed())) return;
  [box.value, ties.checked] = [given.input, given.ties];
  void solve();
}

export function setUp(): void {
  box.placeholder = say("input-placeholder");
  box.oninput = () => (keep(typed()), clearTimeout(timer), (timer = setTimeout(solve, PAUSE_MS)));
  ties.onchange = solve;
  // What the program did on the input no longer holds once it is edited.
  events.addEventListener(
    "change",
    () => answer.querySelector(".own-run:not(:empty), .status:not([hidden])") && solve(),
  );
  byId("sample").onclick = () => {
    // Only this way of replacing the text can be undone.
    box.focus();
    box.select();
    document.execCommand("insertText", false, SAMPLE);
  };
  if (draft.input && !typedIn(location.hash)) show(draft);
}
