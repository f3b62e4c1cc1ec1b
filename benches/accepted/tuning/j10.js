const fs = require('fs');
const path = require('path');
const isLocal = require('os').platform() !== 'linux' || process.env.USER === 'jiwon';
const log = isLocal ? console.error.bind(console) : () => {};

fs.readFile(isLocal ? path.resolve(__dirname, '..', 'input.txt') : '/dev/stdin', 'utf8', (err, text) => {
  if (err) throw err;
  const lines = text.replaceAll('\r', '').split('\n').filter(Boolean);
  const N = ~~lines[0], K = ~~lines[1];
  const empty = Array.from(Array(N + 2), () => Array(N + 2).fill(-Infinity));
  const visited = structuredClone(empty);
  const apples = new Set(lines.slice(2, K + 2));
  const turns = [...text.matchAll(/(?<x>\d+) (?<c>[LD])/g)].map((m) => m.groups).reverse();
  let r = 1, c = 1, d = 0, size = 1, t = 0;
  visited[1][1] = 0;
  while (true) {
    t++;
    if (d % 2) r += 2 - d;
    else c += 1 - d;
    if ([r, c].some((v) => v === 0 || v > N) || t - visited[r][c] <= size) break;
    visited[r][c] = t;
    size += apples.delete([r, c].join(' '));
    if (Number(turns.at(-1)?.x) === t) d = (d + (turns.pop().c === 'D' ? 1 : 3)) % 4;
    log(t, r, c);
  }
  console.log(t);
});
