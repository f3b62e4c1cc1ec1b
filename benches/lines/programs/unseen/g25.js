const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');

const N = Number(input.shift());
const K = Number(input.shift());
const apples = input.splice(0, K).map((line) => line.split(' ').map(Number));
const L = Number(input.shift());
const moves = input.splice(0, L).map((line) => {
  const [x, c] = line.trim().split(' ');
  return { x: Number(x), c };
});

const dirs = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const snake = [[1, 1]];
let dir = 0;
let time = 0;

while (true) {
  time += 1;
  const nr = snake[0][0] + dirs[dir][0];
  const nc = snake[0][1] + dirs[dir][1];
  const same = ([r, c]) => r === nr && c === nc;

  if (nr < 1 || nc < 1 || nr > N || nc > N || snake.some(same)) break;
  snake.unshift([nr, nc]);

  const found = apples.findIndex(same);
  if (found === -1) {
    snake.pop();
  } else {
    apples.splice(found);
  }

  if (moves.length > 0 && moves[0].x === time) {
    dir = (dir + (moves.shift().c === 'D' ? 1 : 3)) % 4;
  }
}

console.log(time);
