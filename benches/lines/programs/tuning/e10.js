const fs = require("fs");
const tokens = fs.readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
let cursor = 0;
const next = () => tokens[cursor++];

const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const toKey = (row, col) => `${row}${col}`;

const size = +next();
const apples = new Set();
for (let i = +next(); i > 0; i--) {
  apples.add(toKey(next(), next()));
}
const turns = {};
for (let i = +next(); i > 0; i--) {
  const at = next();
  turns[at] = next();
}

// Set은 넣은 순서를 유지하므로 첫 원소가 꼬리
const body = new Set([toKey(1, 1)]);
const inRange = (v) => v >= 1 && v <= size;
let row = 1;
let col = 1;
let dir = 0;
let elapsed = 0;

while (true) {
  elapsed += 1;
  row += DIRS[dir][0];
  col += DIRS[dir][1];
  const key = toKey(row, col);
  if (!inRange(row) || !inRange(col) || body.has(key)) break;

  body.add(key);
  if (!apples.delete(key)) {
    body.delete(body.values().next().value);
  }
  if (elapsed in turns) {
    dir = (dir + (turns[elapsed] === "D" ? 1 : 3)) % 4;
  }
}

console.log(elapsed);
