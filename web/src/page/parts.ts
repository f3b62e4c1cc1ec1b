// The parts of a result that judging and trying an input both show.

import { mount } from "../../../src/report/pages/player.js";
import type { PageData, Shown } from "../protocol.ts";
import { block, type Child, make, sentence } from "./dom.ts";
import { LANGUAGES } from "./languages.ts";
import { linkTo } from "./link.ts";
import type { Ready } from "./program.ts";
import { explained, Failure } from "./workers.ts";
import { say, texts } from "./words.ts";

export const section = (className: string, title: string, ...children: Child[]): HTMLElement =>
  make("section", { className }, make("h2", {}, title), ...children);

export const labelled = (label: string, text: string, className: string): HTMLElement =>
  make("div", {}, make("h3", {}, label), block(text, className));

export function verdict(view: Shown): HTMLElement {
  const look = view.verdict === "AC" ? "fine" : "bad";
  const title = make(
    "h2",
    {},
    make("span", { className: `badge ${look}` }, view.verdict),
    " ",
    say("verdict", { verdict: view.verdict!, boj: view.korean! }),
  );
  const head = make(
    "div",
    { className: `verdict ${look}` },
    title,
    view.passed && make("span", { className: "dim" }, view.passed),
  );
  // These times are worked out from steps. They are for the benchmark, and would mislead a reader.
  head.dataset.figures = view.figures;
  return make("section", {}, head, view.message && block(view.message, "compiler"));
}

/** The player of the command line's reports. Its markup is part of the page, and the game is data. */
export function player(replay: PageData): HTMLElement {
  const holder = make("div");
  holder.innerHTML = replay.own ? texts.players.double : texts.players.single;
  const root = holder.firstElementChild as HTMLElement;
  // It measures its canvas, so it has to be in the page first.
  queueMicrotask(() => mount(root, replay, texts.phrases, root));
  return holder;
}

export const seen = (view: Shown): Child =>
  view.seen && make("p", { className: "explanation seen" }, ...sentence(view.seen));

export const notes = (view: Shown): HTMLElement[] =>
  view.notes.map((note) => make("p", { className: "note" }, note.trimEnd()));

export function failure(title: string, error: unknown): HTMLElement {
  const input = error instanceof Failure && error.input;
  const link = input && make("a", { href: linkTo({ input, ties: false }) }, say("last-input"));
  return section("failure", title, make("p", {}, explained(error)), link);
}

/** It is open where one of the limits may well have decided the verdict. */
export function limits(view: Shown, { language }: Ready): HTMLElement {
  const { kit } = LANGUAGES[language];
  const open = ["AC", "TLE", "MLE"].includes(view.verdict!) || (view.verdict === "CE" && kit === "clang");
  const items = [say("limit-time"), say("limit-of", { runtime: kit! }), say("limit-memory")].map((text) =>
    make("li", {}, text),
  );
  return make(
    "details",
    { className: "limits", open },
    make("summary", {}, say("limits-title")),
    make("ul", {}, ...items),
  );
}
