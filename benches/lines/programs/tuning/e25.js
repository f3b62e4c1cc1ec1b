const data = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");

class Queue {
    constructor() {
        this.items = [];
        this.start = 0;
    }
    enqueue(v) {
        this.items.push(v);
    }
    dequeue() {
        return this.items[this.start++];
    }
}

let line = 0;
const n = Number(data[line++]);
const cells = new Array(n * n).fill(0);
const k = Number(data[line++]);
for (let i = 0; i < k; i++) {
    const [r, c] = data[line++].split(" ").map(Number);
    cells[(r - 1) * n + (c - 1)] = 2;
}
const l = Number(data[line++]);
const spin = [];
for (let i = 0; i < l; i++) {
    const [x, c] = data[line++].trim().split(" ");
    spin[Number(x)] = c === "L" ? 3 : 1;
}

const offset = [1, n, -1, -n];
const queue = new Queue();
let pos = 0;
let facing = 0;
let count = 0;
queue.enqueue(0);
cells[0] = 1;

while (true) {
    count++;
    const next = pos + offset[facing];
    if (next < 0 || next >= n * n) break;
    if (cells[next] === 1) break;
    if (cells[next] === 0) cells[queue.dequeue()] = 0;
    cells[next] = 1;
    queue.enqueue(next);
    pos = next;
    facing = (facing + (spin[count] || 0)) % 4;
}
console.log(count);
