// How someone who has nothing installed gets a verdict that the page cannot give.

import { source } from "generated:page";
import { block, make } from "./dom.ts";
import { LANGUAGES } from "./languages.ts";
import { say } from "./words.ts";

export function steps(language: string, file: string): HTMLElement {
  const { name, home } = LANGUAGES[language];
  const link = (href: string, text: string) => make("a", { href, target: "_blank", rel: "noopener" }, text);
  return make(
    "ol",
    { className: "elsewhere" },
    make("li", {}, link(home, say("install-language", { name }))),
    make("li", {}, source ? link(`${source}/releases/latest`, say("download-baem")) : say("ask-for-baem")),
    make("li", {}, say("run-baem", { file }), block(`./baem judge ${file}`, "command")),
  );
}
