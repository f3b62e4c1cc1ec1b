'use strict';
const { readFileSync } = require('node:fs');
const path = require('node:path');
const file = process.platform === 'linux' ? 0 : path.join(__dirname, 'input.txt');
const tokens = readFileSync(file, 'utf-8').trim().split(/\s+/).values();
const next = () => tokens.next().value;

class Queue {
  #items = {};
  #head = 0;
  #tail = 0;
  push(v) { this.#items[this.#tail++] = v; }
  pop() {
    const v = this.#items[this.#head];
    delete this.#items[this.#head++];
    return v;
  }
  get back() { return this.#items[this.#tail - 1]; }
}

class Game {
  static DIRS = Object.freeze([{ y: 0, x: 1 }, { y: 1, x: 0 }, { y: 0, x: -1 }, { y: -1, x: 0 }]);
  snake = new Queue();
  turns = [];
  constructor(n) {
    this.map = [...Array(n)].map(() => new Array(n).fill('empty'));
    this.map[0][0] = 'snake';
    this.snake.push({ y: 0, x: 0 });
  }
  run() {
    for (let t = 1, d = 0; t < 1_000_000; t++) {
      const y = this.snake.back.y + Game.DIRS[d].y, x = this.snake.back.x + Game.DIRS[d].x;
      const cell = this.map[y]?.[x] ?? 'snake';
      if (cell === 'snake') return t;
      if (cell === 'empty') {
        const tail = this.snake.pop();
        this.map[tail.y][tail.x] = 'empty';
      }
      this.map[y][x] = 'snake';
      this.snake.push({ y, x });
      d = (d + (this.turns[t] ?? 0)) % 4;
    }
  }
}

const game = new Game(Number(next()));
for (let k = Number(next()); k--; ) game.map[next() - 1][next() - 1] = 'apple';
for (let l = Number(next()); l--; ) game.turns[next()] = next() === 'D' ? 1 : 3;
process.stdout.write(`${game.run()}\n`);
