// Runs small programs in the page's imitation of Node and in the real one. It needs `web/build`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { filtered } from "../src/sandbox/filter.ts";
import { load } from "../src/sandbox/quickjs.ts";
import { BUILD } from "../src/sandbox/run.ts";
import { nodeLibrary } from "../tools/scripts.ts";

const INPUT = "6\n1\n3 4\n1\n3 D\n";
const LINES = "const reader = require('readline').createInterface({ input: process.stdin });";

const PROGRAMS: Record<string, string> = {
  "a whole file": `const fs = require("fs");
    console.log(fs.readFileSync("/dev/stdin").toString().split("\\n"), fs.readFileSync("./input.txt", "utf8").length)`,
  "a path": `const { join, resolve } = require("node:path");
    console.log(require("fs").existsSync(join(__dirname, "input.txt")), join("a", "..", "b"), resolve("/a", "b"))`,
  "a missing file": `try { require("fs").readFileSync("absent") } catch (error) { console.log(error.code) }`,
  "a descriptor in pieces": `const bytes = Buffer.alloc(4);
    for (let size; (size = require("fs").readSync(0, bytes, 0, 4)); ) console.log(size, bytes[0])`,
  "lines after close": `${LINES} reader.on("line", (line) => (console.log(line), reader.close()))`,
  "lines by await": `${LINES} (async () => { for await (const line of reader) console.log([line]) })()`,
  "every kind of stream": readFileSync("tests/streams.js", "utf8"),
  "the order of the event loop": `setTimeout(() => console.log("late"), 20); setTimeout(() => console.log("soon"));
    Promise.resolve().then(() => console.log("promise")); process.on("exit", () => console.log("exit"));
    clearTimeout(setTimeout(() => console.log("never"))); console.log("first")`,
  "a tick before a promise": `Promise.resolve().then(() => console.log(2)); process.nextTick(() => console.log(1))`,
  formats: `console.log("%d %s", 1, "a", [1, [2]], { a: null }, new Set([1]), new Map([[1, 2]]), -0, NaN, 2n, undefined)`,
  "writing a number": `process.stdout.write("a"); process.stdout.write(1)`,
  "an exit": `console.log(1); process.exit(3); console.log(2)`,
  "an exit code": `process.exitCode = 4; console.log(1)`,
  "a crash in a callback": `${LINES} reader.on("close", () => null.x); console.log(1)`,
  "a crash in an async function": `// catch\n(async () => { await 1; null.x })()`,
  "a rejection that is handled": `(async () => null.x)().catch(() => console.log("handled"))`,
  "a missing package": `require("lodash")`,
  "a deep recursion": `function sum(count) { var count; return count && count + sum(count - 1) }
    console.log([10000].map(sum))`,
  "a deep recursion of arrows, without semicolons": `let seconds = 0
    const turn = ([left], step = 1) => (left ? move(left - step) : { seconds })
    const move = (left) => { seconds++
      Number(left)
      return turn([left]) }
    console.log(move(10000))`,
  "a throw from a depth": `let undone = 0;
    function down(left) { try { if (!left) throw "out"; down(left - 1) } finally { undone++ } }
    try { down(10000) } catch (error) { console.log(error, undone) }`,
};

const meter = new WebAssembly.Module(readFileSync("../target/wasm32-wasip1/web/meter.wasm"));
const quickjs = readFileSync("node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm");
const build = await load({ "quickjs.wasm": new WebAssembly.Module(filtered(meter, [], quickjs)) }, await nodeLibrary());

const folder = mkdtempSync(`${tmpdir()}/baem-`);
writeFileSync(`${folder}/input.txt`, INPUT);
after(() => rmSync(folder, { recursive: true }));

for (const [name, text] of Object.entries(PROGRAMS)) {
  test(name, () => {
    writeFileSync(`${folder}/Main.js`, text);
    const stdio = [openSync(`${folder}/input.txt`, "r"), "pipe", "ignore"] as const;
    const real = spawnSync("node", ["--stack-size=7000", "Main.js"], { cwd: folder, stdio: [...stdio] });
    const { run } = build({ name: "Main.js", text, command: [], is_trial: false });
    const { end, stdout } = run!({ ...BUILD, input: INPUT, files: { "input.txt": INPUT } });
    assert.deepEqual({ end, stdout }, { end: { Exited: real.status }, stdout: String(real.stdout) });
  });
}
