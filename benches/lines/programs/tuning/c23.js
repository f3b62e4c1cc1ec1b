class Queue {
    constructor() {
        this.items = [];
        this.front = 0;
    }
    push(item) {
        this.items.push(item);
    }
    pop() {
        return this.items[this.front++];
    }
    last() {
        return this.items[this.items.length - 1];
    }
}

class Board {
    constructor(size) {
        this.size = size;
        this.grid = [...Array(size)].map(() => Array(size).fill('empty'));
    }
    get([r, c]) {
        return this.grid[r][c];
    }
    set([r, c], value) {
        this.grid[r][c] = value;
    }
    contains([r, c]) {
        return r >= 0 && c >= 0 && r < this.size && c < this.size;
    }
}

const simulate = (board, schedule) => {
    const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    const snake = new Queue();
    snake.push([0, 0]);
    board.set([0, 0], 'snake');
    let answer = 0;
    while (true) {
        answer++;
        const next = snake.last().map((v, i) => v + moves[0][i]);
        const found = board.get(next);
        if (!board.contains(next)) break;
        if (found === 'snake') break;
        snake.push(next);
        board.set(next, 'snake');
        if (found !== 'apple') board.set(snake.pop(), 'empty');
        if (schedule[answer] === 'D') moves.push(moves.shift());
        if (schedule[answer] === 'L') moves.unshift(moves.pop());
    }
    return answer;
};

const [[N], [K], ...rows] = require('fs')
    .readFileSync('/dev/stdin', 'utf-8')
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));
const board = new Board(Number(N));
rows.slice(0, Number(K)).forEach(([r, c]) => board.set([r - 1, c - 1], 'apple'));
console.log(simulate(board, Object.fromEntries(rows.slice(Number(K) + 1))));
