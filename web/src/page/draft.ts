// What the user has written, kept in the browser until the next visit.

/** `aside` is the user's own program while the example is in the editor. */
type Draft = { text: string; chosen: string; aside?: string };

const KEY = `baem ${new URL(".", location.href).pathname}`;

function stored(): Partial<Draft> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const draft: Draft = { text: "", chosen: "", ...stored() };

export function keep(changes: Partial<Draft>): void {
  Object.assign(draft, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // The browser's settings may forbid storing. The draft then lasts only until the page closes.
  }
}
