// The code editor, and its mark on the suspected line.

import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import {
  type ChangeDesc,
  Compartment,
  type Extension,
  MapMode,
  Prec,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { say } from "./words.ts";

const GRAMMARS: Record<string, () => Extension> = { python, node: javascript, c: cpp, cpp };

/** The colours are in style.css, so that they follow the dark mode. */
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
  { tag: [tags.string, tags.character], color: "var(--string)" },
  { tag: [tags.number, tags.bool, tags.typeName], color: "var(--number)" },
  { tag: tags.comment, color: "var(--dim)" },
]);

/** A line is followed by its first character, and is gone once that has been deleted. */
const followed = (at: number | null, changes: ChangeDesc): number | null =>
  at === null ? null : changes.mapPos(at, 1, MapMode.TrackAfter);

const setMark = StateEffect.define<number | null>();
const mark = StateField.define<number | null>({
  create: () => null,
  update(old, { changes, effects }) {
    const given = effects.find((effect) => effect.is(setMark));
    return given ? given.value : followed(old, changes);
  },
});
const marking = EditorView.decorations.compute([mark, "doc"], (state) => {
  const at = state.field(mark);
  return Decoration.set(at === null ? [] : Decoration.line({ class: "marked" }).range(state.doc.lineAt(at).from));
});

/** Where a line of an earlier text is now, or `null` if it is gone. */
export type Places = (number: number) => number | null;

/** A blog indents with no-break spaces, which no compiler takes. */
const withPlainIndents = (text: string): string =>
  text.replaceAll(/^[ \t\u00a0]+/gm, (it) => it.replaceAll("\u00a0", " "));

export class Editor {
  #view: EditorView;
  #grammar = new Compartment();
  #changes: ChangeDesc[] = [];

  /** Undo stops at `doc`, the first text. */
  constructor(parent: HTMLElement, doc: string, on: { change(isReplaced: boolean): void; submit(): void }) {
    const extensions = [
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => (on.submit(), true) }])),
      minimalSetup,
      keymap.of([indentWithTab]),
      lineNumbers(),
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      placeholder(say("placeholder")),
      mark,
      marking,
      EditorView.clipboardInputFilter.of(withPlainIndents),
      this.#grammar.of([]),
      EditorView.contentAttributes.of({ "aria-label": say("program") }),
      EditorView.updateListener.of(({ docChanged, changes }) => {
        if (!docChanged) return;
        this.#changes.push(changes.desc);
        let kept = 0;
        changes.iterGaps((_from, _to, length) => (kept += length));
        on.change(2 * kept < changes.length);
      }),
      // The page reads a dropped file itself, in whatever encoding it was saved.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    this.#view = new EditorView({ parent, doc, extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Undo brings the earlier text back. */
  set text(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  set language(id: string) {
    this.#view.dispatch({ effects: this.#grammar.reconfigure(GRAMMARS[id]?.() ?? []) });
  }

  /** Follows the lines of the present text through all later edits. */
  places(): Places {
    const [{ doc }, since] = [this.#view.state, this.#changes.length];
    return (number) => {
      const { from, text } = doc.line(Math.min(number, doc.lines));
      return this.#changes.slice(since).reduce<number | null>(followed, from + Math.max(0, text.search(/\S/)));
    };
  }

  /** Marks one line or none, and brings it into view without moving the page. */
  mark(at: number | null): void {
    const view = this.#view;
    view.dispatch({ effects: setMark.of(at) });
    if (at !== null) view.scrollDOM.scrollTop = view.lineBlockAt(at).top - view.scrollDOM.clientHeight / 2;
  }

  goTo(anchor: number): void {
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }
}
