const { count, dir } = require("console");
const { off } = require("process");
const { start } = require("repl");
const path = require("path");
const file = process.platform === "linux" ? "/dev/stdin" : path.join(__dirname, "input.txt");
const [[N], [K], ...rest] = require("fs").readFileSync(file, { encoding: "utf-8" }).trim().split("\n")
  .map((l) => l.trim().split(" ").map((v) => (isNaN(v) ? v : +v)));

function solution(N, apples, moves) {
  let snake = [{ y: 1, x: 1 }];
  let d = 0;
  for (let answer = 1; ; answer++) {
    const y = snake[0].y + [0, 1, 0, -1][d];
    const x = snake[0].x + [1, 0, -1, 0][d];
    if (Math.min(y, x) < 1 || Math.max(y, x) > N) return answer;
    if (snake.find((s) => s.y === y && s.x === x)) return answer;
    const i = apples.findIndex(([a, b]) => a === y && b === x);
    snake = [{ y, x }, ...snake];
    i < 0 ? snake.pop() : apples.splice(i, 1);
    const [move] = moves.filter(([t]) => t === answer);
    if (move) d = (d + (move[1] === "L" ? 3 : 1)) % 4;
  }
}

console.log(solution(N, rest.slice(0, K), rest.slice(K + 1)));
