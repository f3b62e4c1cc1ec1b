// Pasted headings: one block for each heading, and every cell remembers when the head last entered it.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => tokens[position++];

function solve() {
    const n = Number(next());
    const apple = Array.from({ length: n + 1 }, () => new Array(n + 1).fill(0));
    const entered = Array.from({ length: n + 1 }, () => new Array(n + 1).fill(-1));
    const k = Number(next());
    for (let i = 0; i < k; i++) {
        const row = Number(next());
        const col = Number(next());
        apple[row][col] = 1;
    }
    const turn = new Array(10102).fill(0);
    const m = Number(next());
    for (let i = 0; i < m; i++) {
        const x = Number(next());
        turn[x] = next() === 'L' ? 1 : 2;
    }
    let r = 1;
    let c = 1;
    let t = 0;
    let size = 1;
    let heading = 'E';
    entered[1][1] = 0;
    while (true) {
        t += 1;
        if (heading === 'E') {
            if (c === n || entered[r][c + 1] >= t - size) {
                return t;
            }
            c += 1;
            if (apple[r][c] === 1) {
                apple[r][c] = 0;
                size += 1;
            }
            if (turn[t] === 1) {
                heading = 'N';
            } else if (turn[t] === 2) {
                heading = 'S';
            }
        } else if (heading === 'S') {
            if (r === n || entered[r + 1][c] >= t - size) {
                return t;
            }
            r += 1;
            if (apple[r][c] === 1) {
                apple[r][c] = 0;
                size += 1;
            }
            if (turn[t] === 1) {
                heading = 'E';
            } else if (turn[t] === 2) {
                heading = 'W';
            }
        } else if (heading === 'W') {
            if (c === 1 || entered[r][c - 1] >= t - size) {
                return t;
            }
            c -= 1;
            if (apple[r][c] === 1) {
                apple[r][c] = 0;
                size += 1;
            }
            if (turn[t] === 1) {
                heading = 'S';
            } else if (turn[t] === 2) {
                heading = 'N';
            }
        } else {
            if (r === 1 || entered[r - 1][c] >= t - size) {
                return t;
            }
            r -= 1;
            if (apple[r][c] === 1) {
                apple[r][c] = 0;
                size += 1;
            }
            if (turn[t] === 1) {
                heading = 'W';
            } else if (turn[t] === 2) {
                heading = 'E';
            }
        }
        entered[r][c] = t;
    }
}

console.log(String(solve()));
