const fs = require("fs");
const lines = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");

const n = +lines[0];
const k = +lines[1];
const appleList = lines.slice(2, 2 + k).map((v) => v.split(" ").map(Number));
const l = +lines[2 + k];
const commands = lines
  .slice(3 + k, 2 + k + l)
  .map((v) => v.trim().split(" "))
  .map(([x, c]) => ({ at: +x, to: c }));

const MOVE = { E: [0, 1], S: [1, 0], W: [0, -1], N: [-1, 0] };
const NEXT = {
  L: { E: "N", N: "W", W: "S", S: "E" },
  D: { E: "S", S: "W", W: "N", N: "E" },
};

function solution() {
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  appleList.forEach(([y, x]) => (board[y - 1][x - 1] = "A"));
  board[0][0] = "#";

  const snake = [[0, 0]];
  let facing = "E";
  let answer = 0;

  for (;;) {
    answer++;
    const y = snake[0][0] + MOVE[facing][0];
    const x = snake[0][1] + MOVE[facing][1];
    const cell = board[y]?.[x];
    if (cell === undefined || cell === "#") return answer;

    if (cell === ".") {
      const [ty, tx] = snake.pop();
      board[ty][tx] = ".";
    }
    snake.unshift([y, x]);
    board[y][x] = "#";

    if (commands.length && commands[0].at === answer) {
      facing = NEXT[commands.shift().to][facing];
    }
  }
}

console.log(solution());
