const fs = require('fs');
const buf = Buffer.alloc(1 << 16);
let len = 0, ptr = 0;
function readByte() {
  if (ptr === len) {
    len = fs.readSync(0, buf, 0, buf.length, null);
    ptr = 0;
    if (len === 0) return -1;
  }
  return buf[ptr++];
}
function nextChar() {
  let c = readByte();
  while (c !== -1 && c <= 32) c = readByte();
  return c;
}
function nextInt() {
  let v = 0;
  for (let c = nextChar(); c >= 48; c = readByte()) v = v * 10 + c - 48;
  return v;
}
const n = nextInt(), w = n + 2;
const g = new Uint8Array(w * w).fill(1);
for (let i = 1; i <= n; i++) g.fill(0, i * w + 1, i * w + n + 1);
for (let k = nextInt(); k--; ) g[nextInt() * w + nextInt()] = 2;
const rot = new Uint8Array(10_300);
for (let l = nextInt(); l--; ) rot[nextInt()] = nextChar() === 68 ? 1 : 3;
const q = new Uint16Array(10_300), step = [1, w, -1, -w];
let h = 0, tl = 0, d = 0;
g[(q[0] = w + 1)] = 1;
for (;;) {
  const p = q[h] + step[d];
  q[++h] = p;
  if (g[p] === 1) break;
  if (g[p] === 0) g[q[tl++]] = 0;
  g[p] = 1;
  d = (d + rot[h]) & 3;
}
fs.writeSync(1, `${h}\n`);
