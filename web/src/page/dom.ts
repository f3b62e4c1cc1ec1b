// Making elements. Text always goes in as text, so nothing that a program prints can become markup.

import { texts } from "./words.ts";

export type Child = Node | string | null | undefined | false;

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

export const button = (label: string, onclick: () => void, className = ""): HTMLButtonElement =>
  make("button", { type: "button", className, onclick }, label);

/** baem's sentences put the program's names between backticks. */
export const sentence = (text: string): Child[] =>
  text.split(/`([^`]+)`/).map((piece, nth) => (nth % 2 === 1 ? make("code", {}, piece) : piece));

/** A block of text that can be scrolled by keyboard. */
export const block = (text: string, className = ""): HTMLPreElement => make("pre", { className, tabIndex: 0 }, text);

export function copyButton(label: string, text: () => string): HTMLElement {
  const status = make("span", { role: "status", className: "dim" });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      fill(status, texts.phrases.copied);
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      const shown = block(text());
      fill(status, texts.phrases.selected, shown);
      getSelection()?.selectAllChildren(shown);
    }
  }
  return make("span", {}, button(label, copy), " ", status);
}
