const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');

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

// Set은 넣은 순서를 기억하므로 맨 앞이 꼬리
const body = new Set([toKey(1, 1)]);
let [r, c] = [1, 1];
let [dr, dc] = [0, 1];
let time = 0;

while (true) {
  time += 1;
  r += dr;
  c += dc;
  if (r < 1 || r > N || c < 1 || c > N) break;

  const key = toKey(r, c);
  if (body.has(key)) break;
  body.add(key);
  if (!apples.delete(key)) {
    const [tail] = body;
    body.delete(tail);
  }

  if (turns.get(time) === 'D') [dr, dc] = [dc, -dr];
  else if (turns.get(time) === 'L') [dr, dc] = [-dc, dr];
}

console.log(time);
