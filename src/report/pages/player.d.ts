// The types of player.js, for the web page.

/** `game` is a `PageData` of replay.rs. */
export function mount(root: HTMLElement, game: object, phrases: object, keySource: HTMLElement): void;
