const fs = require("fs");

const STEP = { E: [0, 1], S: [1, 0], W: [0, -1], N: [-1, 0] };
const RIGHT_OF = { E: "S", S: "W", W: "N", N: "E" };
const LEFT_OF = { E: "N", S: "W", W: "S", N: "W" };

const keyOf = (r, c) => `${r} ${c}`;

class Snake {
  constructor() {
    this.row = 1;
    this.col = 1;
    this.heading = "E";
    this.cells = new Set([keyOf(1, 1)]);
  }

  stretch() {
    const [dr, dc] = STEP[this.heading];
    this.row += dr;
    this.col += dc;
    return keyOf(this.row, this.col);
  }

  shrink() {
    const [oldest] = this.cells;
    this.cells.delete(oldest);
  }

  turn(letter) {
    const table = letter === "L" ? LEFT_OF : RIGHT_OF;
    this.heading = table[this.heading];
  }

  isInside(size) {
    return this.row >= 1 && this.row <= size && this.col >= 1 && this.col <= size;
  }
}

function parse(text) {
  const lines = text.trim().split("\n").map((line) => line.trim());
  const count = Number(lines[1]);
  const apples = new Set(lines.slice(2, 2 + count));
  const turns = new Map();
  for (const line of lines.slice(3 + count)) {
    const [when, letter] = line.split(" ");
    turns.set(Number(when), letter);
  }
  return { size: Number(lines[0]), apples, turns };
}

function solve({ size, apples, turns }) {
  const snake = new Snake();
  for (let time = 1; ; time++) {
    const key = snake.stretch();
    if (!snake.isInside(size) || snake.cells.has(key)) return time;
    snake.cells.add(key);
    if (!apples.has(key)) snake.shrink();
    if (turns.has(time)) snake.turn(turns.get(time));
  }
}

console.log(solve(parse(fs.readFileSync("/dev/stdin", "utf8"))));
