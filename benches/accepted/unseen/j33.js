const { createInterface } = require('readline');
const { stdin, stdout } = require('process');
const rl = createInterface({ input: stdin, output: stdout, terminal: false });

let N = null, K = null, L = null;
const apples = [], orders = [];

rl.on('line', (line) => {
    if (N === null) N = +line;
    else if (K === null) K = +line;
    else if (apples.length < K) apples.push(line.split(' ').map((el) => parseInt(el)));
    else if (L === null) L = +line;
    else if (orders.length < L) {
        orders.push({ time: parseInt(line), right: line.trim().endsWith('D') });
        if (orders.length === L) rl.close();
    }
});

rl.once('close', () => {
    const visited = Array(N + 1).fill().map(() => Array(N + 1).fill(-Infinity));
    const food = visited.map((row) => row.map(() => 0));
    apples.forEach(([r, c]) => (food[r][c] = 1));
    orders.push({ time: Number.MAX_SAFE_INTEGER });
    let r = 1, c = 1, d = 0, now = 0, length = 1;
    visited[1][1] = 0;
    game: for (const { time, right } of orders) {
        while (now < time) {
            now++;
            if (d % 2) r += 2 - d;
            else c += 1 - d;
            if (r < 1 || r > N || c < 1 || c > N || now - visited[r][c] <= length) break game;
            visited[r][c] = now;
            length += food[r][c];
            food[r][c] = 0;
        }
        d = (d + (right ? 1 : 3)) % 4;
    }
    stdout.write(String(now));
});
