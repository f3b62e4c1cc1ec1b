// How someone who has nothing installed gets a verdict that the page cannot give.

import { source } from "generated:page";
import { block, make } from "./dom.ts";
import { LANGUAGES } from "./languages.ts";
import { words } from "./words.ts";

export function steps(language: string, file: string): HTMLElement {
  const { name, home } = LANGUAGES[language];
  const link = (href: string, text: string) => make("a", { href, target: "_blank", rel: "noopener" }, text);
  return make(
    "ol",
    { className: "elsewhere" },
    make("li", {}, link(home, words.installLanguage(name))),
    make("li", {}, source ? link(`${source}/releases/latest`, words.downloadBaem) : words.askForBaem),
    make("li", {}, words.runBaem(file), block(`./baem judge ${file}`, "command")),
  );
}
