const filePath = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const input = require("fs").readFileSync(filePath, "utf8").trim().split("\n");

const n = +input[0];
const k = +input[1];
const appleList = input.slice(2, 2 + k).map((v) => v.split(" ").map(Number));
const l = +input[2 + k];
const moveList = input
  .slice(3 + k, 2 + k + l)
  .map((v) => v.trim().split(" "))
  .map(([x, c]) => ({ at: +x, side: c }));

function solution(n, appleList, moveList) {
  const board = Array.from({ length: n }, () => Array(n).fill(false));
  appleList.forEach(([y, x]) => (board[y - 1][x - 1] = true));

  const dy = [-1, 0, 1, 0];
  const dx = [0, 1, 0, -1];
  const snake = [{ y: 0, x: 0 }];
  let direction = 1;
  let answer = 0;

  while (true) {
    answer++;
    const ny = snake[0].y + dy[direction];
    const nx = snake[0].x + dx[direction];

    const hitWall = ny < 0 || nx < 0 || ny >= n || nx >= n;
    const hitBody = snake.some(({ y, x }) => y === ny && x === nx);
    if (hitWall || hitBody) return answer;

    snake.unshift({ y: ny, x: nx });
    if (board[ny][nx]) board[ny][nx] = false;
    else snake.pop();

    const move = moveList.find(({ at }) => at === answer);
    if (move) direction = (direction + (move.side === "L" ? 3 : 1)) % 4;
  }
}

console.log(solution(n, appleList, moveList));
