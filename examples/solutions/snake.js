const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const n = Number(words.shift());
const pairs = () => Array.from({ length: Number(words.shift()) }, () => words.splice(0, 2));
const apples = new Set(pairs().map(String));
const turns = new Map(pairs());

// A set keeps its order, so its first cell is the tail.
const body = new Set(["1,1"]);
let [row, col, down, right, second] = [1, 1, 0, 1, 0];
for (;;) {
  [row, col, second] = [row + down, col + right, second + 1];
  const cell = `${row},${col}`;
  if (row < 1 || row > n || col < 1 || col > n || body.has(cell)) break;
  body.add(cell);
  if (!apples.delete(cell)) body.delete(body.values().next().value);
  if (turns.get(String(second)) === "D") [down, right] = [right, -down];
  if (turns.get(String(second)) === "L") [down, right] = [-right, down];
}
console.log(second);
