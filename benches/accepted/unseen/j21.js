const fs = require('fs');
const filePath = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const input = fs.readFileSync(filePath).toString().trim().split('\n');

const N = +input.shift();
const K = +input.shift();
const board = Array.from({ length: N }, () => Array(N).fill(0));
input.splice(0, K).forEach((line) => {
  const [r, c] = line.split(' ').map(Number);
  board[r - 1][c - 1] = 2;
});
const turns = input.slice(1).map((v) => v.trim().split(' '));
const dx = [0, 1, 0, -1];
const dy = [1, 0, -1, 0];
const snake = [[0, 0]];
board[0][0] = 1;
let dir = 0, time = 0;
while (true) {
  time++;
  const nx = snake[0][0] + dx[dir], ny = snake[0][1] + dy[dir];
  if (nx < 0 || ny < 0 || nx >= N || ny >= N || board[nx][ny] === 1) break;
  if (board[nx][ny] === 0) {
    const [x, y] = snake.pop();
    board[x][y] = 0;
  }
  board[nx][ny] = 1;
  snake.unshift([nx, ny]);
  // console.table(board);
  if (turns.length && +turns[0][0] === time) dir = (dir + (turns.shift()[1] === 'D' ? 1 : 3)) % 4;
}
console.log(time);
