const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

const N = Number(input.shift());
const K = Number(input.shift());
const board = Array.from({ length: N }, () => Array(N).fill(0));
input.splice(0, K).forEach((line) => {
  const [y, x] = line.split(' ').map(Number);
  board[y - 1][x - 1] = 1;
});
const L = Number(input.shift());
const turns = input
  .splice(0, L)
  .map((line) => line.trim().split(' '))
  .map(([x, c]) => [Number(x), c])
  .sort();

const dy = [0, 1, 0, -1];
const dx = [1, 0, -1, 0];
const snake = [[0, 0]];
board[0][0] = 2;
let dir = 0;
let time = 0;

while (true) {
  time++;
  const ny = snake[0][0] + dy[dir];
  const nx = snake[0][1] + dx[dir];
  if (ny < 0 || nx < 0 || ny >= N || nx >= N || board[ny][nx] === 2) break;

  if (board[ny][nx] === 0) {
    const [ty, tx] = snake.pop();
    board[ty][tx] = 0;
  }
  board[ny][nx] = 2;
  snake.unshift([ny, nx]);

  if (turns.length && turns[0][0] === time) {
    dir = turns.shift()[1] === 'D' ? (dir + 1) % 4 : (dir + 3) % 4;
  }
}

console.log(time);
