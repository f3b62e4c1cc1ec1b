// The precompiled headers of C++. Reading <iostream> takes Clang several times as long as all the rest.

import table from "../../../src/judge/language/browser.json";

/** The larger comes first. Each is a download of its own, which only a program that includes it needs. */
export const PRECOMPILED = { "clang-all": "bits/stdc++.h", "clang-streams": "iostream" } as const;
export type HeaderKit = keyof typeof PRECOMPILED;

/** A precompiled header is valid only with the flags that it was made with. */
export const USUAL_COMMAND = table.languages.cpp.compile;
export const COMPILING = ["-Iheaders", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-fno-color-diagnostics"];

/** What may stand before a header without changing it: comments, other headers, and Visual Studio's switches. */
const OPENING = /^(?:\s|\/\/.*|\/\*[^]*?\*\/|#\s*(?:include|pragma|define\s+_CRT_).*)*/;

/** The kit whose header the program includes anyway, so that having it first changes nothing. */
export function headerKit(text: string): HeaderKit | undefined {
  const opening = OPENING.exec(text)![0].replaceAll(/\/\/.*|\/\*[^]*?\*\//g, "");
  const included = [...opening.matchAll(/#\s*include\s*[<"](.*?)[>"]/g)].map(([, name]) => name);
  return (Object.keys(PRECOMPILED) as HeaderKit[]).find((kit) => included.includes(PRECOMPILED[kit]));
}

/** The file from which a kit's header is precompiled. Clang checks it again at each use. */
export const headerSource = (kit: HeaderKit): string => `#include <${PRECOMPILED[kit]}>\n`;
