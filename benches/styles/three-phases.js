// Three phases: a formula before the first turn, a ring buffer between turns, a look ahead after the last.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => tokens[position++];

function solve() {
    const n = Number(next());
    const w = n + 2;
    const apple = new Array(w * w).fill(0);
    const k = Number(next());
    for (let i = 0; i < k; i++) {
        const row = Number(next());
        const col = Number(next());
        apple[row * w + col] = 1;
    }
    const m = Number(next());
    let t = Number(next());
    if (t >= n || next() === 'L') {
        return Math.min(t + 1, n);
    }
    let size = 1;
    for (let j = 2; j < t + 2; j++) {
        size += apple[w + j];
        apple[w + j] = 0;
    }
    const cap = k + 2;
    const ring = new Array(cap).fill(0);
    const body = new Array(w * w).fill(0);
    let head = w + t + 1;
    for (let j = 0; j < size; j++) {
        ring[j] = head - size + 1 + j;
        body[ring[j]] = 1;
    }
    let tail = 0;
    let step = w;
    for (let i = 1; i < m; i++) {
        const x = Number(next());
        while (t < x) {
            t += 1;
            head += step;
            if (head < w || Math.floor(head / w) > n || head % w === 0 || head % w > n) {
                return t;
            }
            if (body[head] === 1) {
                return t;
            }
            ring[(tail + size) % cap] = head;
            body[head] = 1;
            if (apple[head] === 1) {
                apple[head] = 0;
                size += 1;
            } else {
                body[ring[tail]] = 0;
                tail = (tail + 1) % cap;
            }
        }
        if (next() === 'L') {
            step = step === 1 ? -w : step === -w ? -1 : step === -1 ? w : 1;
        } else {
            step = step === 1 ? w : step === w ? -1 : step === -1 ? -w : 1;
        }
    }
    let room = Math.floor(head / w) - 1;
    if (step === 1) {
        room = n - head % w;
    } else if (step === -1) {
        room = head % w - 1;
    } else if (step === w) {
        room = n - Math.floor(head / w);
    }
    for (let j = 0; j < size; j++) {
        body[ring[(tail + j) % cap]] = j + 1;
    }
    let dropped = 0;
    for (let j = 1; j <= room; j++) {
        const cell = head + step * j;
        if (body[cell] > dropped) {
            return t + j;
        }
        if (apple[cell] === 0) {
            dropped += 1;
        }
    }
    return t + room + 1;
}

console.log(String(solve()));
