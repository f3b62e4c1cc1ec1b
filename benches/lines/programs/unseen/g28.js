const readline = require('readline');
const fs = require('fs');

const rl = readline.createInterface({ input: fs.createReadStream('/dev/stdin') });
const rows = [];

rl.on('line', (line) => {
  if (line.trim() !== '') rows.push(line.trim().split(' '));
}).on('close', () => {
  console.log(main());
});

function main() {
  const n = Number(rows[0][0]);
  const k = Number(rows[1][0]);
  const board = new Uint8Array(n * n);
  for (const [r, c] of rows.slice(2, k + 2)) {
    board[(r - 1) * n + (c - 1)] = 1;
  }

  const letterAt = new Map(rows.slice(k + 3).map(([x, c]) => [Number(x), c]));
  const times = [...letterAt.keys()].sort();

  const ring = new Int32Array(256);
  let first = 0;
  let last = 0;
  let row = 0;
  let col = 0;
  let d = 0;
  let clock = 0;
  board[0] = 2;

  function advance() {
    clock++;
    row += [0, 1, 0, -1][d];
    col += [1, 0, -1, 0][d];
    if (row < 0 || col < 0 || row >= n || col >= n) return false;
    const at = row * n + col;
    if (board[at] === 2) return false;
    if (board[at] === 0) board[ring[first++ & 255]] = 0;
    board[at] = 2;
    ring[++last & 255] = at;
    return true;
  }

  for (const x of times) {
    while (clock < x) {
      if (!advance()) return clock;
    }
    d = letterAt.get(x) === 'L' ? (d + 3) % 4 : (d + 1) % 4;
  }
  while (advance());
  return clock;
}
