// const _ = require('lodash');
// import fs from 'fs';
let raw;
try {
    raw = require('fs').readFileSync('./testcase/3190.txt');
} catch {
    raw = require('fs').readFileSync('/dev/stdin');
}
const log = console.log;
const input = String(raw).trim().split('\n');
const N = input[0] * 1;
const K = input[1] * 1;
const board = [];
for (let i = 0; i < N; i++) board.push(new Array(N).fill('empty'));
for (let i = 2; i < K + 2; i++) {
    let a = input[i].split(' ');
    board[a[0] - 1][a[1] - 1] = 'apple';
}
const command = {};
for (let i = K + 3; i < input.length; i++) {
    command[input[i].split(' ')[0]] = input[i].split(' ')[1].charAt(0);
}
const D = [{ x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }, { x: 0, y: -1 }];
const head = { x: 0, y: 0 };
const tail = { ...head };
let d = 0;
let result = 0;
// console.time('run');
while (1) {
    board[head.y][head.x] = d; // 지나간 방향 기록
    head.x += D[d].x;
    head.y += D[d].y;
    result++;
    if (!board[head.y] || typeof board[head.y][head.x] !== 'string') break;
    if (board[head.y][head.x] === 'empty') {
        const m = D[board[tail.y][tail.x]];
        board[tail.y][tail.x] = 'empty';
        tail.x += m.x;
        tail.y += m.y;
    }
    if (command.hasOwnProperty(result)) d = command[result] === 'D' ? (d + 1) % 4 : (d + 3) % 4;
}
// console.timeEnd('run');
log(result);
