const tokens = require('fs').readFileSync('/dev/stdin').toString().trim().split(/\s+/);
let ptr = 0;
const next = () => tokens[ptr++];

class Queue {
    constructor() {
        this.items = [];
        this.front = 0;
    }
    enqueue(v) {
        this.items.push(v);
    }
    dequeue() {
        return this.items[this.front++];
    }
}

const size = parseInt(next());
const map = [];
for (let i = 0; i < size; i++) map.push(new Array(size).fill(0));

for (let i = parseInt(next()); i > 0; i--) {
    const row = parseInt(next()) - 1;
    const col = parseInt(next()) - 1;
    map[row][col] = 1;
}

const change = {};
for (let i = parseInt(next()); i > 0; i--) {
    const sec = next();
    change[sec] = next() === 'D' ? 1 : 3;
}

function isOut(row, col) {
    return row < 0 || col < 0 || row >= size || col >= size;
}

const dRow = [0, 1, 0, -1];
const dCol = [1, 0, -1, 0];
const queue = new Queue();
let row = 0, col = 0, dir = 0, sec = 0;
queue.enqueue({ row, col });
map[0][0] = -1;

while (true) {
    sec++;
    row += dRow[dir];
    col += dCol[dir];

    // 몸이나 벽에 부딪히면 끝
    if (map[row][col] === -1 || isOut(row, col)) break;

    if (map[row][col] === 0) {
        const tail = queue.dequeue();
        map[tail.row][tail.col] = 0;
    }
    map[row][col] = -1;
    queue.enqueue({ row, col });
    dir = (dir + (change[sec] || 0)) % 4;
}
console.log(sec);
