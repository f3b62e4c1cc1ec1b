// The user's program: its text, its language, and the ways in which it gets onto the page.

import type { Pasted } from "../protocol.ts";
import { byId, fill, make } from "./dom.ts";
import { draft, keep, remember } from "./draft.ts";
import { bytesToFetch, type Kit } from "./downloads.ts";
import { Editor, type Places } from "./editor.ts";
import { steps } from "./elsewhere.ts";
import { kitFor, LANGUAGES } from "./languages.ts";
import { explained, Failure, perform } from "./workers.ts";
import { say } from "./words.ts";

/** One byte more than BOJ's limit, which is enough for baem to refuse a larger file. */
const MOST_BYTES = (512 << 10) + 1;
/** The language is recognised when typing has paused for this long. */
const PAUSE_MS = 200;

export type Ready = Pasted & { kit: Kit; places: Places };

/** Sends `change` when the text or the language does, and `submit` when the user asks to judge. */
export const events = new EventTarget();
export const editor = new Editor(byId("editor"), draft.text, {
  change,
  submit: () => events.dispatchEvent(new Event("submit")),
});

const choice = byId<HTMLSelectElement>("language");
const automatic = make("option", { value: "" }, say("no-language"));
/** What baem has recognised. A choice of the user's comes before it. */
let recognised = "";
/** An opened file's extension tells its language, for as long as its text is unchanged. */
let opened = { name: "", text: "" };
let timer: ReturnType<typeof setTimeout>;

export const language = (): string => choice.value || recognised;

export function notify(...parts: (Node | string)[]): void {
  fill(byId("notice"), ...parts);
}

async function read(name: string, file: Blob): Promise<{ language: string | null; text: string }> {
  const bytes = [...new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer())];
  return perform("basics", { task: "read", name, bytes });
}

function showLanguage(): void {
  const { name, file } = LANGUAGES[language()] ?? {};
  const kit = kitFor(language(), editor.text);
  automatic.text = recognised ? `${say("no-language")}: ${LANGUAGES[recognised].name}` : say("no-language");
  editor.language = language();
  if (name && !kit) notify(say("elsewhere", { name }), steps(language(), file));
  else notify();
  void (kit ? bytesToFetch(kit) : Promise.resolve(0)).then((bytes) =>
    fill(byId("download"), bytes > 0 && say("needs-download", { megabytes: Math.ceil(bytes / 1e6) })),
  );
}

async function recognise(): Promise<void> {
  clearTimeout(timer);
  const { text } = editor;
  const found = (await read(text === opened.text ? opened.name : "", new Blob([text]))).language;
  if (text !== editor.text) return;
  recognised = found === "pypy" ? "python" : (found ?? "");
  showLanguage();
}

function change(isReplaced = false): void {
  // What has been replaced stays in the history, and its choice of a language goes with it.
  if (isReplaced) keep({ entry: "", chosen: (choice.value = "") });
  clearTimeout(timer);
  timer = setTimeout(() => recognise().catch((error) => notify(explained(error))), PAUSE_MS);
  keep({ text: editor.text, chosen: choice.value });
  remember(editor.text);
  events.dispatchEvent(new Event("change"));
}

export function replace(text: string, name = ""): void {
  editor.text = text;
  opened = { name, text: editor.text };
}

export async function open(file: File): Promise<void> {
  try {
    const { text } = await read(file.name, file);
    if (text.includes("\0")) throw new Failure(say("not-text"));
    replace(text, file.name);
  } catch (error) {
    notify(explained(error));
  }
}

/** The program, if it can run on this page. Otherwise the notice above the editor says why not. */
export async function ready(): Promise<Ready | undefined> {
  try {
    if (editor.text.trim() === "") throw new Failure(say("no-program"));
    await recognise();
    if (language() === "") throw new Failure(say("unknown-language"));
    const kit = kitFor(language(), editor.text);
    return kit && { text: editor.text, language: language(), kit, places: editor.places() };
  } catch (error) {
    notify(explained(error));
  }
}

/** What a worker gets of it. */
export const sent = (program: Ready): Pasted => ({ language: program.language, text: program.text });

export function setUp(): void {
  choice.append(automatic, ...Object.entries(LANGUAGES).map(([value, { name }]) => make("option", { value }, name)));
  choice.onchange = () => (showLanguage(), change());
  choice.value = draft.chosen;
  if (draft.text) change();
}
