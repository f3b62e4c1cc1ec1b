const fs = require('fs');
const assert = require('assert');
const stdin = (
  process.platform === 'linux'
    ? fs.readFileSync(process.stdin.fd, 'utf8')
    : `6
3
3 4
2 5
5 3
3
3 D
15 L
17 D`
).split('\n');
const input = (() => {
  let line = 0;
  return () => stdin[line++].trim();
})();
const startedAt = performance.now();

(function () {
  const n = +input();
  assert(n >= 2);
  const bit = (r, c) => 1n << BigInt(c);
  const apple = Array(n + 2).fill(0n), body = [...apple];
  Array.from({ length: +input() }, input).forEach((s) => {
    const [r, c] = s.split(' ');
    apple[r] |= bit(r, c);
  });
  const turns = Array.from({ length: +input() }, () => input().split(' ')).toSorted((a, b) => a[0] - b[0]);
  const q = [[1, 1]];
  body[1] = bit(1, 1);
  let r = 1, c = 1, d = 0, t = 0, i = 0;
  while (true) {
    t++;
    r += '1210'[d] - 1;
    c += '2101'[d] - 1;
    if (r < 1 || c < 1 || r > n || c > n || body[r] & bit(r, c)) return console.log(t);
    body[r] |= bit(r, c);
    q.push([r, c]);
    if (apple[r] & bit(r, c)) apple[r] ^= bit(r, c);
    else {
      const tail = q.shift();
      body[tail[0]] ^= bit(...tail);
    }
    if (i < turns.length && +turns[i][0] === t) d = (d + (turns[i++][1] === 'L' ? 3 : 1)) % 4;
  }
})();
// console.log(performance.now() - startedAt);
