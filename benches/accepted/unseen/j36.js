const fs = require('fs');
const assert = require('assert');
const util = require('util');
const { performance } = require('perf_hooks');

const isLocal = process.env.LOCAL === 'true' || process.argv.includes('--local');
const debug = (...a) => isLocal && console.error(util.inspect(a, { depth: null }));
const begin = performance.now();
const text = fs.readFileSync(isLocal ? `${__dirname}/test.txt` : 0).toString();

const [N, K, ...nums] = text.match(/\d+/g).map(Number);
assert(N >= 2 && N <= 100);
const turns = {};
for (const { groups } of text.matchAll(/(?<x>\d+) (?<c>[LD])/g)) turns[groups.x] = groups.c;
const bit = (c) => 1n << BigInt(c);
const apple = Array(N + 2).fill(0n), used = Array(N + 2).fill(0n);
for (let i = 0; i < K; i++) apple[nums[i * 2]] |= bit(nums[i * 2 + 1]);
const q = [[1, 1]];
used[1] = bit(1);
let t = 0, d = 0, r = 1, c = 1;
while (true) {
  t++;
  r += [0, 1, 0, -1][d];
  c += [1, 0, -1, 0][d];
  if (r < 1 || c < 1 || r > N || c > N || used[r] & bit(c)) break;
  used[r] |= bit(c);
  q.push([r, c]);
  if (apple[r] & bit(c)) apple[r] ^= bit(c);
  else {
    const [a, b] = q.shift();
    used[a] ^= bit(b);
  }
  if (turns[t]) d = (d + (turns[t] === 'D' ? 1 : 3)) % 4;
}
debug(q, performance.now() - begin);
console.log(`${t}`);
