const fs = require("fs");
const lines = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");

function solution(n, apples, moves) {
  const board = Array.from({ length: n }, () => Array(n).fill(0));
  for (const [a, b] of apples) board[a - 1][b - 1] = 1;

  // 뒤에서부터 꺼내 쓴다
  const stack = moves.sort().reverse();
  const dx = [0, 1, 0, -1];
  const dy = [1, 0, -1, 0];
  const body = [{ x: 0, y: 0 }];
  let dir = 0;
  let answer = 0;

  for (;;) {
    answer++;
    const x = body[0].x + dx[dir];
    const y = body[0].y + dy[dir];
    if (x < 0 || y < 0 || x >= n || y >= n) return answer;
    if (body.some((p) => p.x === x && p.y === y)) return answer;

    body.unshift({ x, y });
    if (board[x][y] === 1) {
      board[x][y] = 0;
    } else {
      body.pop();
    }

    if (stack.length > 0 && stack[stack.length - 1][0] === answer) {
      const [, side] = stack.pop();
      dir = side === "L" ? (dir + 3) % 4 : (dir + 1) % 4;
    }
  }
}

const n = +lines[0];
const k = +lines[1];
const apples = lines.slice(2, 2 + k).map((v) => v.split(" ").map(Number));
const moves = lines.slice(3 + k).map((v) => {
  const [t, side] = v.trim().split(" ");
  return [+t, side];
});
console.log(solution(n, apples, moves));
