const { createInterface } = require('node:readline');
const { stdin: input, stdout: output } = require('node:process');

class Node {
  constructor(r, c) { Object.assign(this, { r, c, next: null }); }
}

async function main() {
  const lines = [];
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    if (line) lines.push(line.split(' '));
  }
  const [n, k] = lines.slice(0, 2).flat().map(Number);
  const map = Array(n + 1).fill().map(() => Array(n + 1).fill('.'));
  for (const [r, c] of lines.slice(2, k + 2)) map[r][c] = 'A';
  const turns = lines.slice(k + 3).reduce((acc, [x, c]) => ({ ...acc, [x]: c }), {});
  let head = new Node(1, 1), tail = head, d = 0, time = 0;
  map[1][1] = '#';
  game: while (true) {
    time += 1;
    const r = head.r + [0, 1, 0, -1][d], c = head.c + [1, 0, -1, 0][d];
    if (r < 1 || r > n || c < 1 || c > n || map[r][c] === '#') break game;
    head = head.next = new Node(r, c);
    if (map[r][c] !== 'A') {
      map[tail.r][tail.c] = '.';
      tail = tail.next;
    }
    map[r][c] = '#';
    if (time in turns) d = (d + { L: 3, D: 1 }[turns[time]]) % 4;
  }
  output.write(String(time));
}

main().catch(console.error).finally(() => process.exit(0));
