// The words of the interface. Those of a judgement come from baem itself.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { texts as allTexts } from "generated:page";
import english from "../../../src/report/locales/en/web.ftl";
import korean from "../../../src/report/locales/ko/web.ftl";
import { draft } from "./draft.ts";

/** `?lang=` comes first, then an earlier choice, and then the browser's own list of languages. */
const wanted = [new URLSearchParams(location.search).get("lang") ?? "", draft.locale ?? "", ...navigator.languages];
export const locale = wanted.find((name) => /^(ko|en)\b/.test(name))?.startsWith("ko") ? "ko" : "en";
export const texts = allTexts[locale];

const bundle = new FluentBundle(locale, { useIsolating: false });
bundle.addResource(new FluentResource(locale === "ko" ? korean : english));

/** tests/words.test.ts checks that each message is there, and is given its values. */
export function say(id: string, values?: Record<string, string | number>): string {
  return bundle.formatPattern(bundle.getMessage(id)!.value!, values);
}
