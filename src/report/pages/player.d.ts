// The types of player.js, for the web page.

/** A `PageData` of replay.rs. Only what the page looks at is declared. */
export type Replay = { own: object | null };

export function mount(root: HTMLElement, game: Replay, phrases: object, keySource: HTMLElement): void;
