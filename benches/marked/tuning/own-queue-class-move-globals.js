// hand-made Queue class, move() with globals, a loop per turn then a last run
class Queue {
  constructor() {
    this.items = {};
    this.front = 0;
    this.rear = 0;
  }
  push(v) {
    this.items[this.rear++] = v;
  }
  pop() {
    const v = this.items[this.front];
    delete this.items[this.front++];
    return v;
  }
}

const tokens = require("fs").readFileSync(0).toString().trim().split(/\s+/);
let cursor = 0;
const n = +tokens[cursor++];
const map = [...Array(n + 2)].map(() => Array(n + 2).fill(9));
for (let i = 1; i <= n; i++) {
  map[i].fill(0, 1, n + 1);
}
for (let k = +tokens[cursor++]; k > 0; k--) {
  const a = +tokens[cursor++];
  const b = +tokens[cursor++];
  map[a][b] = 1;
}
const dx = [-1, 0, 1, 0];
const dy = [0, 1, 0, -1];
const q = new Queue();
let curX = 1;
let curY = 1;
let d = 1;
let count = 0;
let alive = true;
q.push({ x: 1, y: 1 });
map[1][1] = 2;

function move() {
  count++;
  const nextX = curX + dx[d];
  const nextY = curY + dy[d];
  //@ console.error("HEAD " + nextX + " " + nextY);
  if (map[nextX][nextY] > 1) {
    alive = false;
    return;
  }
  if (map[nextX][nextY] === 0) {
    const { x, y } = q.pop();
    map[x][y] = 0;
  }
  map[nextX][nextY] = 2;
  q.push({ x: nextX, y: nextY });
  curX = nextX;
  curY = nextY;
}

for (let l = +tokens[cursor++]; l > 0 && alive; l--) {
  const until = +tokens[cursor++];
  while (alive && count < until) move();
  d = (d + (tokens[cursor++] === "D" ? 1 : 3)) % 4;
}
while (alive) move();
console.log(count);
