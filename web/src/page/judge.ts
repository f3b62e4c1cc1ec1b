// The Judge tab. Each part of a judgement is put on the page once, when it has become final.

import wrong from "../../../examples/wrong.py";
import { type Part, PARTS, type Shown } from "../protocol.ts";
import { block, byId, type Child, copyButton, fill, make } from "./dom.ts";
import { remember } from "./draft.ts";
import { steps } from "./elsewhere.ts";
import { hints } from "./hints.ts";
import { LANGUAGES } from "./languages.ts";
import { linkTo, shared } from "./link.ts";
import { failure, labelled, limits, notes, player, section, seen, verdict } from "./parts.ts";
import { editor, events, language, notify, open, type Ready, ready, replace, sent } from "./program.ts";
import { Status } from "./status.ts";
import { Failure, perform, type Progress } from "./workers.ts";
import { say } from "./words.ts";

const [result, status] = [byId("result"), new Status()];
/** The program that the result on the page is about. */
let judged: Ready | undefined;

function counterexample({ case: found, is_shrunk }: Shown): Child {
  if (!found) return undefined;
  const typed = { input: found.input, ties: false };
  const texts = [
    labelled(say("input"), found.input, "input"),
    labelled(say("expected"), String(found.expected), "expected"),
    labelled(say("got"), found.got || say("no-output"), "got"),
  ];
  const actions = [
    copyButton(say("copy-input"), () => found.input),
    copyButton(say("copy-link"), () => shared(typed)),
    make("a", { href: linkTo(typed) }, say("open-input")),
  ];
  const grid = make("div", { className: "case" }, ...texts, make("div", { className: "actions" }, ...actions));
  return section(
    "counterexample",
    is_shrunk ? say("counterexample") : say("failed-test"),
    grid,
    found.trouble && block(found.trouble, "trouble"),
  );
}

function apply(text: string): void {
  editor.text = text;
  void judge();
}

/** Returns the function that shows a judgement up to a part. */
function display(program: Ready): (view: Shown, last: Part) => void {
  const parts: Record<Part, (view: Shown) => Child> = {
    verdict,
    counterexample,
    game: (view) => view.replay && section("game", say("games"), seen(view), player(view.replay)),
    lines(view) {
      if (view.lines.length > 0) editor.mark(program.places(view.lines[0].number));
      return hints(view, program, apply);
    },
  };
  let shown = 0;
  return (view, last) => {
    for (; shown <= PARTS.indexOf(last); shown++) {
      const part = parts[PARTS[shown]](view);
      if (part) result.append(part);
    }
    byId("spoken").textContent = result.querySelector(".verdict")!.textContent;
  };
}

async function judge(): Promise<void> {
  const program = await ready();
  if (!program) {
    status.stop();
    fill(result);
    return byId("notice").scrollIntoView({ block: "center" });
  }
  const [signal, show] = [status.begin(), display(program)];
  judged = program;
  fill(result);
  editor.mark(null);
  fill(byId("spoken"));
  showChange();
  result.dataset.state = "busy";
  byId("outcome").scrollIntoView({ block: matchMedia("(min-width: 64rem)").matches ? "nearest" : "start" });

  let known: Shown | undefined;
  function hear(progress: Progress): void {
    status.show(progress);
    if ("know" in progress) remember(program!.text, (known = progress.know.view).verdict!);
    // The last part comes again at once in the result, and only then with its patch.
    if ("know" in progress && progress.know.part !== "lines") show(progress.know.view, progress.know.part);
  }
  try {
    const view = await perform(program.kit, { task: "judge", program: sent(program) }, hear, signal);
    remember(program.text, view.verdict!);
    show(view, "lines");
    result.append(...notes(view), limits(view, program));
  } catch (error) {
    if (!status.finish(signal)) return;
    // If no smaller input has been found, the failed test is still worth having.
    if (known) show(known, "counterexample");
    const title = known ? say("cut-short") : say("not-judged");
    const said = signal.aborted
      ? make("p", { className: "stopped" }, known ? say("stopped") : say("stopped-early"))
      : failure(title, error);
    if (!known && error instanceof Failure) {
      said.append(
        make("p", {}, say("passed-so-far", { games: error.passed ?? 0 })),
        say("instead"),
        steps(program.language, LANGUAGES[program.language].file),
      );
    }
    result.prepend(said);
    fill(byId("spoken"), signal.aborted ? said.textContent : title);
  }
  fill(byId("download"));
  if (status.finish(signal)) result.dataset.state = "done";
}

function showChange(): void {
  const isChanged = judged !== undefined && (judged.text !== editor.text || judged.language !== language());
  byId("edited").hidden = !isChanged;
  result.classList.toggle("outdated", isChanged);
}

export function setUp(): void {
  byId("outcome").prepend(status.element);
  byId("submit").onclick = judge;
  events.addEventListener("submit", judge);
  events.addEventListener("change", showChange);
  byId("example").onclick = () => (replace(wrong), judge());

  const chooser = byId<HTMLInputElement>("file");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => open(chooser.files![0]).then(() => (chooser.value = ""));
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => {
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    location.hash = "judge";
    if (files.length > 1) notify(say("one-file"));
    else void open(files[0]);
  });
}
