// The list of earlier programs, each of which one tap brings back.

import { button, byId, fill, make } from "./dom.ts";
import { type Entry, history } from "./draft.ts";
import { editor, events, replace } from "./program.ts";
import { locale, say } from "./words.ts";

function row({ text, at, verdict }: Entry): HTMLElement {
  const lines = text.trim().split("\n");
  const when = new Date(at).toLocaleString(locale, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });
  const restore = button("", () => (replace(text), editor.focus()));
  fill(
    restore,
    verdict && make("span", { className: `badge ${verdict === "AC" ? "fine" : "bad"}` }, verdict),
    make("code", {}, lines[0]),
    make("span", { className: "dim" }, `${say("lines", { count: lines.length })}, ${when}`),
  );
  return make("li", {}, restore);
}

export function show(): void {
  const earlier = history().filter((entry) => entry.text !== editor.text);
  byId("history").hidden = earlier.length === 0;
  fill(byId("earlier"), ...earlier.map(row));
}

export function setUp(): void {
  events.addEventListener("change", show);
  addEventListener("storage", show);
  show();
}
