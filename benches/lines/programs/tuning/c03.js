const s = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n');
const n = +s[0], k = +s[1];
const g = Array.from({ length: n + 1 }, () => Array(n + 1).fill(0));
s.slice(2, 2 + k).forEach(v => {
  const [a, b] = v.split(' ');
  g[a][b] = 2;
});
const o = {};
for (const v of s.slice(3 + k)) {
  const [a, b] = v;
  o[+a] = v.includes('D') ? 1 : 3;
}
const D = [0, 1, 0, -1, 0];
const q = [[1, 1]];
g[1][1] = 1;
let y = 1, x = 1, d = 0, t = 0;
for (;;) {
  t++;
  y += D[d];
  x += D[d + 1];
  if (y < 1 || x < 1 || y > n || x > n || g[y][x] == 1) break;
  if (!g[y][x]) {
    const [a, b] = q.shift();
    g[a][b] = 0;
  }
  g[y][x] = 1;
  q.push([y, x]);
  d = (d + (o[t] || 0)) % 4;
}
console.log(t);
