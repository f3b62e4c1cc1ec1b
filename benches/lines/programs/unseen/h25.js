class Queue {
    constructor() {
        this.head = null;
        this.tail = null;
    }

    push(x, y) {
        const node = { x, y, next: null };
        if (this.head) this.tail.next = node;
        else this.head = node;
        this.tail = node;
    }

    pop() {
        const node = this.head;
        this.head = node.next;
        return node;
    }
}

const tokens = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
let cursor = 0;
const read = () => tokens[cursor++];

const [EMPTY, APPLE, SNAKE] = [0, 1, 2];
const n = parseInt(read());
const map = [...Array(n)].map(() => new Array(n).fill(EMPTY));
for (let k = parseInt(read()); k > 0; k--) {
    map[read() - 1][read() - 1] = APPLE;
}
const rotation = {};
for (let l = parseInt(read()); l > 0; l--) {
    rotation[read()] = read();
}

const queue = new Queue();
queue.push(0, 0);
map[0][0] = SNAKE;

let [x, y, dx, dy] = [0, 0, 0, 1];
let answer = 0;
while (true) {
    answer++;
    x += dx;
    y += dy;
    const cell = map[x]?.[y];
    if (cell === undefined || cell === SNAKE) break;

    queue.push(x, y);
    if (cell === APPLE) {
        map[x][y] = EMPTY;
    } else {
        const last = queue.pop();
        map[last.x][last.y] = EMPTY;
        map[x][y] = SNAKE;
    }

    if (rotation[answer] === 'L') [dx, dy] = [-dy, dx];
    else if (rotation[answer] === 'D') [dx, dy] = [dy, -dx];
}
console.log(answer);
