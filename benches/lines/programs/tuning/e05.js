const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');

const N = Number(input[0]);
const K = Number(input[1]);
const apples = input.slice(2, 2 + K).map((v) => v.split(' ').map(Number));
const L = Number(input[2 + K]);
const moves = input.slice(3 + K, 2 + K + L).map((v) => v.trim().split(' '));

function solution(n, apples, moves) {
  const board = Array.from({ length: n + 1 }, () => new Array(n + 1).fill('.'));
  apples.forEach(([r, c]) => (board[r][c] = 'A'));
  const turnAt = new Map(moves.map(([x, c]) => [Number(x), c]));

  const snake = [[1, 1]];
  board[1][1] = 'S';
  let [dr, dc] = [0, 1];

  for (let time = 1; ; time++) {
    const nr = snake[0][0] + dr;
    const nc = snake[0][1] + dc;
    if (nr < 1 || nc < 1 || nr > n || nc > n) return time;
    if (board[nr][nc] === 'S') return time;

    if (board[nr][nc] === '.') {
      const [tr, tc] = snake.pop();
      board[tr][tc] = '.';
    }
    snake.unshift([nr, nc]);
    board[nr][nc] = 'S';

    if (turnAt.get(time) === 'D') [dr, dc] = [dc, -dr];
    else if (turnAt.get(time) === 'L') [dr, dc] = [-dc, dr];
  }
}

console.log(solution(N, apples, moves));
