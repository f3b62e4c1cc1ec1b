// The languages that baem recognises. Those with a `kit` run on this page.

import type { Kit } from "./downloads.ts";

export type Language = { name: string; file: string; kit?: Exclude<Kit, "basics"> };

export const LANGUAGES: Record<string, Language> = {
  python: { name: "Python 3", file: "Main.py", kit: "python" },
  node: { name: "JavaScript (Node.js)", file: "Main.js", kit: "javascript" },
  c: { name: "C", file: "Main.c", kit: "clang" },
  cpp: { name: "C++", file: "Main.cpp", kit: "clang" },
  java: { name: "Java", file: "Main.java" },
  kotlin: { name: "Kotlin", file: "Main.kt" },
  rust: { name: "Rust", file: "Main.rs" },
  go: { name: "Go", file: "Main.go" },
  swift: { name: "Swift", file: "Main.swift" },
};
