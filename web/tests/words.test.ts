import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const code = readdirSync("src/page")
  .map((name) => readFileSync(`src/page/${name}`, "utf8"))
  .join("\n");
/** Each message that the page says, with the code that gives it its values. */
const uses = new Map(
  [...code.matchAll(/(?:(?<!#)say\(|data-words=)"([\w-]+)"(, \{[^}]*\})?/g)].map(([, id, values]) => [
    id,
    values ?? "",
  ]),
);

for (const locale of ["en", "ko"]) {
  test(`no message is missing or unused in ${locale}`, () => {
    const catalogue = readFileSync(`../src/report/locales/${locale}/web.ftl`, "utf8");
    const entries = [...catalogue.matchAll(/^([\w-]+) =(.*(?:\n+ .*)*)/gm)];
    assert.deepEqual(entries.map(([, id]) => id).toSorted(), [...uses.keys()].toSorted());
    for (const [, id, text] of entries) {
      for (const [, name] of text.matchAll(/\$(\w+)/g)) assert.match(uses.get(id)!, new RegExp(`\\b${name}\\b`), id);
    }
  });
}
