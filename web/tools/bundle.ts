// Writes dist/ from the sources, the built WebAssembly and the runtimes in node_modules. `build` runs it.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { commands, type Tree } from "@yowasp/clang";
import { marked } from "marked";
import { filtered } from "../src/sandbox/filter.ts";
import { COMPILING, type HeaderKit, headerSource, PRECOMPILED, USUAL_COMMAND } from "../src/sandbox/headers.ts";
import { licences } from "./licences.ts";
import { bundle, nodeLibrary, sources } from "./scripts.ts";

type Bytes = Uint8Array | string;

const hash = (bytes: Bytes, encoding: "hex" | "base64"): string => createHash("sha256").update(bytes).digest(encoding);
const installed = (path: string): Buffer => readFileSync(`node_modules/${path}`);
const compiled = (name: string) => readFileSync(`../target/wasm32-wasip1/web/${name}.wasm`);
const own = (name: string): WebAssembly.Module => new WebAssembly.Module(compiled(name));

/** Makes a result only if it has not been made from these bytes before. Some take half a minute. */
async function remembered(from: Bytes, make: () => Bytes | Promise<Bytes>): Promise<Buffer> {
  const path = `../target/bundle/${hash(from, "hex")}`;
  if (!existsSync(path)) writeFileSync(path, await make());
  return readFileSync(path);
}

/** The name changes with the contents, so a file can be kept for ever. */
function publish(name: string, bytes: Bytes): string {
  const path = `files/${hash(bytes, "hex").slice(0, 12)}-${name}`;
  writeFileSync(`dist/${path}`, bytes);
  return path;
}

/** The name does not end in `.gz`, because some servers would have the browser unpack such a file. */
async function pack([name, bytes]: [string, Bytes]): Promise<{ name: string; path: string; size: number }> {
  const packed = await remembered(bytes, () => gzipSync(bytes, { level: 9 }));
  return { name, path: publish(`${name}.pack`, packed), size: packed.length };
}

async function worker(name: string, values = {}): Promise<[string, string]> {
  return [`${name}.js`, (await bundle(`sandbox/${name}`, values))[0]];
}

async function support(): Promise<Buffer> {
  const source = readFileSync("src/sandbox/support.c", "utf8");
  return remembered(source + installed("@yowasp/clang/package.json"), async () => {
    const command = ["-c", "-O2", "-Wall", "-Werror", "support.c"];
    await commands.clang(undefined, {}, { fetchProgress() {} });
    return ((await commands.clang(command, { "support.c": source })) as Tree)["support.o"] as Uint8Array;
  });
}

async function precompiled(kit: HeaderKit): Promise<[string, Buffer]> {
  const all = readFileSync("../src/system/toolchain/stdc++.h", "utf8");
  const files = { "first.h": headerSource(kit), headers: { bits: { "stdc++.h": all } } };
  const flags = [...USUAL_COMMAND.split(" ").slice(2), ...COMPILING, "-fpch-instantiate-templates"];
  const command = [...flags, "-Xclang", "-fno-pch-timestamp", "-x", "c++-header", "first.h", "-o", "first.pch"];
  const from = JSON.stringify([files, command]) + installed("@yowasp/clang/package.json");
  const header = await remembered(from, async () => {
    await commands.clang(undefined, {}, { fetchProgress() {} });
    return ((await commands["clang++"](command, files)) as Tree)["first.pch"] as Uint8Array;
  });
  return [`${kit}.pch`, header];
}

/** The first file of a kit is its script, and the last belongs to no smaller kit. */
async function kits(): Promise<Record<string, Awaited<ReturnType<typeof pack>>[]>> {
  const metered = (path: string) => filtered(own("meter"), [], installed(path));
  const copied = (folder: string, names: string[]) =>
    names.map((name): [string, Bytes] => [name, installed(`${folder}/${name}`)]);
  const program = (name: string): [string, Bytes] => [`${name}.wasm`, compiled(name)];
  const all: Record<string, [string, Bytes][]> = {
    basics: [await worker("basics"), program("basics")],
    python: [
      await worker("python"),
      program("judging"),
      ["pyodide.wasm", metered("pyodide/pyodide.asm.wasm")],
      ...copied("pyodide", ["python_stdlib.zip", "pyodide-lock.json"]),
    ],
    javascript: [
      await worker("javascript", { node: { library: await nodeLibrary() } }),
      program("judging"),
      ["quickjs.wasm", metered("@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm")],
    ],
    clang: [
      await worker("clang"),
      program("judging"),
      program("meter"),
      ["support.o", await support()],
      ...copied("@yowasp/clang/gen", [
        "llvm-resources.tar",
        ...["", "2", "3", "4"].map((nth) => `llvm.core${nth}.wasm`),
      ]),
    ],
  };
  for (const kit of Object.keys(PRECOMPILED) as HeaderKit[]) all[kit] = [...all.clang, await precompiled(kit)];
  const packed = Object.entries(all).map(async ([name, files]) => [name, await Promise.all(files.map(pack))]);
  return Object.fromEntries(await Promise.all(packed));
}

/** `labels` stand above the input and the output of a sample. */
function texts(locale: string, labels: [string, string]): object {
  const all = JSON.parse(new TextDecoder().decode(filtered(own("texts"), [locale], new Uint8Array())));
  const column = (label: string, nth: string, text: string) => `<div><h3>${label} ${nth}</h3><pre>${text}</pre></div>`;
  const sample = (_: string, nth: string, input: string, output: string) =>
    `<div class="sample">${column(labels[0], nth, input)}${column(labels[1], nth, output)}</div>`;
  return {
    ...all,
    statement: marked.parse(all.statement.replaceAll(/```input(\d)\n(.*?)```\s*```output\d\n(.*?)```/gs, sample)),
  };
}

rmSync("dist", { recursive: true, force: true });
for (const folder of ["dist/files", "../target/bundle"]) mkdirSync(folder, { recursive: true });

const [frameScript] = await bundle("sandbox/frame");
const scripts = `'sha256-${hash(frameScript, "base64")}' 'wasm-unsafe-eval'`;
const page = {
  // The frame and its workers have to keep both policies. This one lets them load nothing at all.
  frame: { script: frameScript, policy: `default-src 'none'; script-src ${scripts}; worker-src blob:` },
  source: process.env.BAEM_SOURCE ?? "",
  kits: await kits(),
  texts: { en: texts("en", ["Sample input", "Sample output"]), ko: texts("ko", ["예제 입력", "예제 출력"]) },
};
const [script, style] = await bundle("page/main", { page }, { format: "esm" });
const fields: Record<string, string> = {
  script: publish("page.js", script),
  style: publish("page.css", style),
  policy: `default-src 'self'; script-src 'self' ${scripts}; worker-src 'self' blob:; style-src 'self' 'unsafe-inline'; img-src data:`,
};
const index = readFileSync("src/page/index.html", "utf8").replaceAll(/\{(\w+)\}/g, (_, name) => fields[name]);
writeFileSync("dist/index.html", index);

const files = {
  shell: [
    { url: "index.html", revision: hash(index, "hex") },
    ...[fields.script, fields.style].map((url) => ({ url, revision: null })),
  ],
  kits: Object.fromEntries(Object.entries(page.kits).map(([name, kit]) => [name, kit.map((file) => file.path)])),
};
writeFileSync("dist/offline.js", (await bundle("offline", { files }))[0]);
writeFileSync("dist/licences.txt", licences(sources));
