const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

const toKey = (r, c) => `${r}${c}`;

let line = 0;
const N = Number(input[line++]);
const K = Number(input[line++]);
const apples = new Set();
for (let i = 0; i < K; i++) {
  const [r, c] = input[line++].split(' ').map(Number);
  apples.add(toKey(r, c));
}
const L = Number(input[line++]);
const turns = new Map();
for (let i = 0; i < L; i++) {
  const [x, c] = input[line++].trim().split(' ');
  turns.set(Number(x), c);
}

const DIR = [[0, 1], [1, 0], [0, -1], [-1, 0]];

// Set은 삽입 순서를 기억하므로 첫 번째 원소가 꼬리
const snake = new Set([toKey(1, 1)]);
let [row, col, dir, time] = [1, 1, 0, 0];

while (true) {
  time += 1;
  row += DIR[dir][0];
  col += DIR[dir][1];
  const key = toKey(row, col);

  if (row < 1 || row > N || col < 1 || col > N || snake.has(key)) break;

  snake.add(key);
  if (apples.has(key)) {
    apples.delete(key);
  } else {
    const [tail] = snake;
    snake.delete(tail);
  }

  if (turns.has(time)) {
    dir = turns.get(time) === 'D' ? (dir + 1) % 4 : (dir + 3) % 4;
  }
}

console.log(time);
