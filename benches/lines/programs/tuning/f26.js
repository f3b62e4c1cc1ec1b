const filePath = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const rows = require('fs').readFileSync(filePath).toString().trim().split('\n').map((s) => s.trim().split(' '));

class Queue {
  constructor() {
    this.items = {};
    this.head = 0;
    this.tail = 0;
  }
  push(item) {
    this.items[this.tail++] = item;
  }
  pop() {
    const item = this.items[this.head];
    delete this.items[this.head++];
    return item;
  }
  back() {
    return this.items[this.tail - 1];
  }
}

const size = Number(rows[0][0]);
const appleCnt = Number(rows[1][0]);
const map = [...Array(size + 1)].map(() => Array(size + 1).fill('.'));
for (let i = 2; i < appleCnt + 2; i++) map[rows[i][0]][rows[i][1]] = 'A';
const commands = rows.slice(appleCnt + 3);

const vectors = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const queue = new Queue();
queue.push([1, 1]);
map[1][1] = 'S';

let facing = 1;
let second = 0;
let idx = 0;
while (idx < commands.length) {
  second++;
  const [r, c] = queue.back().map((v, i) => v + vectors[facing][i]);
  if (r < 1 || r > size || c < 1 || c > size || map[r][c] === 'S') break;

  // 사과가 없으면 꼬리를 줄인다
  if (map[r][c] !== 'A') {
    const [tr, tc] = queue.pop();
    map[tr][tc] = '.';
  }
  map[r][c] = 'S';
  queue.push([r, c]);

  if (Number(commands[idx][0]) === second) {
    facing = (facing + (commands[idx][1] === 'D' ? 1 : 3)) % 4;
    idx++;
  }
}
console.log(second);
