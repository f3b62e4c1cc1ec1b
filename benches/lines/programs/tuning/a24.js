const fs = require("fs");
const input = fs.readFileSync("/dev/stdin").toString().trim().split("\n");

const N = Number(input[0]);
const K = Number(input[1]);

let board = [];
for (let i = 0; i <= N; i++) {
  board.push([]);
  for (let j = 0; j <= N; j++) {
    board[i].push(0);
  }
}

for (let i = 0; i < K; i++) {
  let temp = input[2 + i].split(" ");
  board[Number(temp[0])][Number(temp[1])] = 1;
}

const L = Number(input[2 + K]);
let turns = {};
for (let i = 0; i < L; i++) {
  let temp = input[3 + K + i].trim().split(" ");
  turns[temp[0]] = temp[1];
}

const dx = [0, 1, 0, -1];
const dy = [1, 0, -1, 0];
let snake = [[1, 1]];
let dir = 0;
let time = 0;

while (true) {
  time++;
  let nx = snake[0][0] + dx[dir];
  let ny = snake[0][1] + dy[dir];

  if (nx < 1 || ny < 1 || nx > N || ny > N) {
    break;
  }
  if (snake.includes([nx, ny])) {
    break;
  }

  snake.unshift([nx, ny]);
  if (board[nx][ny] === 1) {
    board[nx][ny] = 0;
  } else {
    snake.pop();
  }

  if (turns[time] === "D") {
    dir = (dir + 1) % 4;
  } else if (turns[time] === "L") {
    dir = (dir + 3) % 4;
  }
}

console.log(time);
