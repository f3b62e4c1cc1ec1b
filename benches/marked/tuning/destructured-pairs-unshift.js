// array of pairs with destructuring, unshift and pop, 0-based board
const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
const N = Number(input.shift());
const K = Number(input.shift());
const board = Array.from({ length: N }, () => Array(N).fill(0));
for (let i = 0; i < K; i++) {
  const [r, c] = input.shift().split(" ").map(Number);
  board[r - 1][c - 1] = 1;
}
const L = Number(input.shift());
const turns = {};
for (let i = 0; i < L; i++) {
  const [x, c] = input[i].trim().split(" ");
  turns[x] = c;
}

const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const snake = [[0, 0]];
let dir = 0;
let time = 0;
while (true) {
  time++;
  const [y, x] = snake[0];
  const [ny, nx] = [y + dirs[dir][0], x + dirs[dir][1]];
  //@ console.error("HEAD " + (ny + 1) + " " + (nx + 1));
  if (ny < 0 || nx < 0 || ny >= N || nx >= N) break;
  if (snake.some(([a, b]) => a === ny && b === nx)) break;
  snake.unshift([ny, nx]);
  if (board[ny][nx] === 1) {
    board[ny][nx] = 0;
  } else {
    snake.pop();
  }
  if (turns[time] === "D") dir = (dir + 1) % 4;
  else if (turns[time] === "L") dir = (dir + 3) % 4;
}
console.log(time);
