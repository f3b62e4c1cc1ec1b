// Reads the input in each way that Node's streams offer, and fails unless all give the same words.
const fs = require("fs");
const { createInterface } = require("readline");

const text = fs.readFileSync("/dev/stdin", "utf8");
const stream = () => fs.createReadStream("/dev/stdin");
const lines = () => createInterface({ input: stream(), output: process.stderr, terminal: false });
const ways = {
  pieces(hear, done) {
    process.stdin.resume();
    process.stdin.setEncoding("utf8");
    process.openStdin().on("data", hear).on("end", done);
  },
  readable(hear, done) {
    const input = stream().setEncoding("ascii");
    input.on("readable", () => hear(input.read() ?? "")).on("end", done);
  },
  question(hear, done) {
    const reader = lines().on("line", hear).on("close", done);
    reader.question("N? ", hear);
  },
  prompt(hear, done) {
    const reader = lines().on("close", done);
    reader.setPrompt("> ");
    reader.on("line", (line) => {
      hear(line);
      reader.prompt();
    });
  },
  async iterator(hear, done) {
    for await (const line of lines()) hear(line);
    done();
  },
};

const wordsOf = (all) => all.trim().split(/\s+/);
const finished = [];
for (const [name, read] of Object.entries(ways)) {
  const pieces = [];
  read(
    (piece) => pieces.push(piece),
    () => String(wordsOf(pieces.join(" "))) === String(wordsOf(text)) && finished.push(name),
  );
}
process.on("exit", () => {
  if (finished.length < Object.keys(ways).length) throw new Error(`only ${finished} read the input`);
});
