// Starts the page: its words, its three tabs and the statement.

import "../../../src/report/pages/style.css";
import "./style.css";
import { source } from "generated:page";
import { byId } from "./dom.ts";
import { keep } from "./draft.ts";
import * as history from "./history.ts";
import * as input from "./input.ts";
import * as judge from "./judge.ts";
import { typedIn } from "./link.ts";
import * as program from "./program.ts";
import * as tests from "./tests.ts";
import * as version from "./version.ts";
import { prepare } from "./workers.ts";
import { locale, say, texts } from "./words.ts";

const TABS = ["judge", "input", "tests"];

function route(): void {
  const tab = TABS.find((name) => location.hash.startsWith(`#${name}`)) ?? TABS[0];
  for (const name of TABS) {
    byId(`${name}-tab`).hidden = name !== tab;
    byId(`to-${name}`).ariaCurrent = name === tab ? "page" : null;
  }
  const typed = typedIn(location.hash);
  if (typed) input.show(typed);
}

document.documentElement.lang = locale;
for (const element of document.querySelectorAll<HTMLElement>("[data-words]")) {
  element.textContent = say(element.dataset.words!);
}
document.querySelector("nav")!.ariaLabel = say("tasks");

if (source) Object.assign(byId("source"), { href: source, hidden: false });

const other = byId<HTMLAnchorElement>("locale");
other.lang = locale === "ko" ? "en" : "ko";
other.href = `?lang=${other.lang}`;
other.onclick = () => {
  keep({ locale: other.lang });
  other.hash = location.hash;
};

byId("statement-text").innerHTML = texts.statement;
byId("show-statement").onclick = () => byId<HTMLDialogElement>("statement").showModal();

for (const part of [program, history, judge, input, tests, version]) part.setUp();
addEventListener("hashchange", () => (route(), scrollTo(0, 0)));
route();

// It is not needed yet. If it fails now, the user is told when a task fails for want of it.
prepare("basics").catch(() => undefined);
