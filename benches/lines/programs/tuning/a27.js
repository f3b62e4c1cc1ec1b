const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');

const n = Number(input.shift());
const k = Number(input.shift());
const map = new Array(n).fill(new Array(n).fill(0));

for (let i = 0; i < k; i++) {
    const [r, c] = input.shift().split(' ').map(Number);
    map[r - 1][c - 1] = 'apple';
}

const l = Number(input.shift());
const rotate = new Map();
for (let i = 0; i < l; i++) {
    const [x, c] = input.shift().trim().split(' ');
    rotate.set(Number(x), c);
}

let headR = 0;
let headC = 0;
let tailR = 0;
let tailC = 0;
let d = 0;
let count = 0;
const moves = []; // 꼬리가 따라갈 방향
const dr = [0, 1, 0, -1];
const dc = [1, 0, -1, 0];
map[0][0] = 'snake';

function isEnd(r, c) {
    if (r < 0 || r >= n) return true;
    if (c < 0 || c >= n) return true;
    if (map[r][c] === 'snake') return true;
    return false;
}

while (true) {
    count++;
    headR += dr[d];
    headC += dc[d];
    if (isEnd(headR, headC)) break;

    moves.push(d);
    if (map[headR][headC] !== 'apple') {
        map[tailR][tailC] = 0;
        const m = moves.shift();
        tailR += dr[m];
        tailC += dc[m];
    }
    map[headR][headC] = 'snake';

    if (rotate.has(count)) {
        if (rotate.get(count) === 'D') {
            d = d + 1;
        } else {
            d = d - 1;
        }
        if (d === 4) d = 0;
        if (d === -1) d = 3;
    }
}

console.log(count);
