const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');

const N = Number(input.shift());
const K = Number(input.shift());
const toKey = (r, c) => `${r}${c}`;

const apples = new Set(input.splice(0, K).map((line) => toKey(...line.split(' ').map(Number))));
const L = Number(input.shift());
const turns = new Map();
input.splice(0, L).forEach((line) => {
  const [x, c] = line.trim().split(' ');
  turns.set(Number(x), c);
});

const DIR = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const snake = [toKey(1, 1)];
let [r, c, d, time] = [1, 1, 0, 0];

while (true) {
  time += 1;
  r += DIR[d][0];
  c += DIR[d][1];
  if (r < 1 || c < 1 || r > N || c > N) break;

  const key = toKey(r, c);
  if (snake.includes(key)) break;
  snake.push(key);

  if (apples.has(key)) apples.delete(key);
  else snake.shift();

  if (turns.has(time)) {
    d = turns.get(time) === 'D' ? (d + 1) % 4 : (d + 3) % 4;
  }
}

console.log(time);
