const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');

const DIRS = [
  { y: 0, x: 1 },
  { y: 1, x: 0 },
  { y: 0, x: -1 },
  { y: -1, x: 0 },
];

function readBlock() {
  const count = Number(input.shift());
  return input.splice(0, count).map((row) => row.trim().split(' '));
}

function isSame(a, b) {
  return a.y === b.y && a.x === b.x;
}

function isOut({ y, x }, n) {
  return y < 0 || x < 0 || y >= n || x >= n;
}

function peek(head, dir) {
  return { y: head.y + DIRS[dir].y, x: head.x + DIRS[dir].x };
}

function extend(snake, dir) {
  const head = snake[0];
  head.y += DIRS[dir].y;
  head.x += DIRS[dir].x;
  snake.unshift(head);
}

function nextDir(dir, order) {
  if (!order) return dir;
  return order.side === 'L' ? (dir + 3) % 4 : (dir + 1) % 4;
}

function main() {
  const n = Number(input.shift());
  let apples = readBlock().map(([y, x]) => ({ y: y - 1, x: x - 1 }));
  const orders = readBlock().map(([at, side]) => ({ at: Number(at), side }));
  const snake = [{ y: 0, x: 0 }];
  let dir = 0;
  let time = 0;

  while (true) {
    time += 1;
    const target = peek(snake[0], dir);
    if (isOut(target, n) || snake.some((part) => isSame(part, target))) {
      return time;
    }
    extend(snake, dir);
    // 사과가 없으면 꼬리를 줄인다
    const rest = apples.filter((apple) => !isSame(apple, target));
    if (rest.length === apples.length) snake.pop();
    apples = rest;
    dir = nextDir(dir, orders.find((order) => order.at === time));
  }
}

console.log(main());
