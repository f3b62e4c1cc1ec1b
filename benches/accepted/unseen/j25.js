const { readFileSync } = require("node:fs");

class Queue {
  #items = new Map();
  #front = 0;
  #rear = 0;
  push(v) { this.#items.set(this.#rear++, v); }
  pop() { this.#items.delete(this.#front++); }
  get back() { return this.#items.get(this.#rear - 1); }
  *[Symbol.iterator]() { yield* this.#items.values(); }
}

class Game {
  static DIRS = Object.freeze([[0, 1], [1, 0], [0, -1], [-1, 0]]);
  #snake = new Queue();
  constructor(text) {
    const rows = text.trimEnd().split("\n").map((l) => l.trim().split(" "));
    const k = +rows[1][0];
    this.board = [...Array(+rows[0][0])].map((_, __, a) => a.map(() => false));
    for (const [r, c] of rows.slice(2, k + 2)) this.board[r - 1][c - 1] = true;
    this.turns = Object.fromEntries(rows.slice(k + 3));
    this.#snake.push({ r: 0, c: 0 });
  }
  #hits(r, c) {
    for (const p of this.#snake) if (p.r === r && p.c === c) return true;
    return this.board[r]?.[c] === undefined;
  }
  play() {
    for (let t = 1, d = 0; ; t++) {
      const [dr, dc] = Game.DIRS.at(d % 4);
      const r = this.#snake.back.r + dr, c = this.#snake.back.c + dc;
      if (this.#hits(r, c)) return t;
      this.#snake.push({ r, c });
      if (!this.board[r][c]) this.#snake.pop();
      this.board[r][c] &&= false;
      d += { D: 1, L: -1 }[this.turns[t]] ?? 0;
    }
  }
}

console.log(new Game(readFileSync(0, "utf8")).play());
