// What the user has written and chosen. Each tab has a draft of its own, and all share one history.

type Draft = {
  text: string;
  /** The language of the program, if the user has chosen one. */
  chosen: string;
  /** The entry of the history that follows this tab's text. */
  entry: string;
  input: string;
  ties: boolean;
  recipe?: string;
  seed?: string;
  locale?: string;
};
export type Entry = { id: string; text: string; at: number; verdict?: string };

const KEY = `baem ${new URL(".", location.href).pathname}`;
const MOST_ENTRIES = 20;

/** The browser's settings may forbid storing. Everything then lasts only until the page closes. */
function stored<T>(storage: "localStorage" | "sessionStorage", key: string): T | undefined {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function store(storage: "localStorage" | "sessionStorage", key: string, value: unknown): boolean {
  try {
    window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A new tab begins with the latest draft of any. A copied tab has its original's, so no entry is kept. */
export const draft: Draft = {
  text: "",
  chosen: "",
  input: "",
  ties: false,
  ...(stored<Partial<Draft>>("sessionStorage", KEY) ?? stored("localStorage", KEY)),
  entry: "",
};

export function keep(changes: Partial<Draft>): void {
  Object.assign(draft, changes);
  store("sessionStorage", KEY, draft);
  store("localStorage", KEY, draft);
}

let unstored: Entry[] | undefined;

/** The latest first. */
export const history = (): Entry[] => unstored ?? stored("localStorage", `${KEY} history`) ?? [];

/**
 * Puts a text into the history. While the user only types, it takes the place of what it was before.
 * A text that has been judged or replaced stays.
 */
export function remember(text: string, verdict?: string): void {
  if (text.trim() === "") return;
  const [all, isCurrent] = [history(), text === draft.text];
  const same = all.find((entry) => entry.text === text);
  const others = all.filter((entry) => entry !== same && (!isCurrent || entry.id !== draft.entry || entry.verdict));
  const entry = { id: same?.id ?? String(Math.random()), text, at: Date.now(), verdict: verdict ?? same?.verdict };
  if (isCurrent) draft.entry = same ? "" : entry.id;
  const entries = [entry, ...others].slice(0, MOST_ENTRIES);
  unstored = store("localStorage", `${KEY} history`, entries) ? undefined : entries;
}
