const input = require('fs').readFileSync('/dev/stdin').toString().trim().split(/\s+/);

class Queue {
  constructor() {
    this.items = {};
    this.headIndex = 0;
    this.tailIndex = 0;
  }
  enqueue(item) {
    this.items[this.tailIndex++] = item;
  }
  dequeue() {
    const item = this.items[this.headIndex];
    delete this.items[this.headIndex++];
    return item;
  }
}

let p = 0;
const n = Number(input[p++]);
const map = [];
for (let i = 0; i < n; i++) map.push(new Array(n).fill(0));

const k = Number(input[p++]);
for (let i = 0; i < k; i++) {
  const a = Number(input[p++]) - 1;
  const b = Number(input[p++]) - 1;
  map[a][b] = 1; // 사과
}

const info = {};
const l = Number(input[p++]);
for (let i = 0; i < l; i++) {
  const t = input[p++];
  info[t] = input[p++];
}

const dx = [0, 1, 0, -1];
const dy = [1, 0, -1, 0];
const q = new Queue();
let x = 0;
let y = 0;
let d = 0;
let time = 0;
q.enqueue([x, y]);
map[x][y] = 2; // 뱀

while (true) {
  x += dx[d];
  y += dy[d];
  time++;

  const next = map[x][y];
  if (x < 0 || x >= n || y < 0 || y >= n) break;
  if (next === 2) break;

  map[x][y] = 2;
  q.enqueue([x, y]);
  if (next === 0) {
    const [px, py] = q.dequeue();
    map[px][py] = 0;
  }

  if (info[time] === 'D') d = (d + 1) % 4;
  else if (info[time] === 'L') d = (d + 3) % 4;
}

console.log(time);
