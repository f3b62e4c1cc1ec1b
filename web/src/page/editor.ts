// The code editor, and its mark on the suspected line.

import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { words } from "./words.ts";

const GRAMMARS: Record<string, () => Extension> = { python, node: javascript, c: cpp, cpp };

/** The colours are in style.css, so that they follow the dark mode. */
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
  { tag: [tags.string, tags.character], color: "var(--string)" },
  { tag: [tags.number, tags.bool, tags.typeName], color: "var(--number)" },
  { tag: tags.comment, color: "var(--dim)" },
]);

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { changes, effects }) => effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view: EditorView;
  #grammar = new Compartment();

  /** Undo stops at `doc`, the first text. */
  constructor(parent: HTMLElement, doc: string, on: { change(): void; submit(): void }) {
    const extensions = [
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => (on.submit(), true) }])),
      minimalSetup,
      keymap.of([indentWithTab]),
      lineNumbers(),
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      placeholder(words.placeholder),
      marks,
      this.#grammar.of([]),
      EditorView.contentAttributes.of({ "aria-label": words.program }),
      EditorView.updateListener.of((update) => update.docChanged && on.change()),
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
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert },
      effects: setMarks.of(Decoration.none),
    });
  }

  set language(id: string) {
    this.#view.dispatch({ effects: this.#grammar.reconfigure(GRAMMARS[id]?.() ?? []) });
  }

  /** Marks one line or none, and brings it into view without moving the page. */
  mark(number?: number): void {
    const view = this.#view;
    const start = number ? view.state.doc.line(Math.min(number, view.state.doc.lines)).from : undefined;
    view.dispatch({
      effects: setMarks.of(
        Decoration.set(start === undefined ? [] : Decoration.line({ class: "marked" }).range(start)),
      ),
    });
    if (start !== undefined) view.scrollDOM.scrollTop = view.lineBlockAt(start).top - view.scrollDOM.clientHeight / 2;
  }

  goTo(number: number): void {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(number, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }
}
