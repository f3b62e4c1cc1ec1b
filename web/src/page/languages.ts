// The languages that baem recognises. Those with a `kit` run on this page.

import { headerKit } from "../sandbox/headers.ts";
import type { Kit } from "./downloads.ts";

/** `home` is where its compiler or runtime can be had. */
export type Language = { name: string; file: string; home: string; kit?: Exclude<Kit, "basics"> };

export const LANGUAGES: Record<string, Language> = {
  python: { name: "Python 3", file: "Main.py", home: "https://www.python.org/downloads/", kit: "python" },
  node: { name: "JavaScript (Node.js)", file: "Main.js", home: "https://nodejs.org", kit: "javascript" },
  c: { name: "C", file: "Main.c", home: "https://gcc.gnu.org/install/binaries.html", kit: "clang" },
  cpp: { name: "C++", file: "Main.cpp", home: "https://gcc.gnu.org/install/binaries.html", kit: "clang" },
  java: { name: "Java", file: "Main.java", home: "https://adoptium.net" },
  kotlin: { name: "Kotlin", file: "Main.kt", home: "https://kotlinlang.org/docs/command-line.html" },
  rust: { name: "Rust", file: "Main.rs", home: "https://rustup.rs" },
  go: { name: "Go", file: "Main.go", home: "https://go.dev/dl/" },
  swift: { name: "Swift", file: "Main.swift", home: "https://www.swift.org/install/" },
};

/** The files that this program needs, if it can run on the page. */
export function kitFor(language: string, text: string): Kit | undefined {
  return (language === "cpp" && headerKit(text)) || LANGUAGES[language]?.kit;
}
