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
function readChar() {
  let c;
  do c = readByte(); while (c !== -1 && c <= 32);
  return c;
}
function readInt() {
  let v = 0;
  for (let c = readChar(); c >= 48; c = readByte()) v = v * 10 + c - 48;
  return v;
}
const n = readInt();
const grid = new Uint8Array(128 * 128), turn = new Int8Array(10200), q = new Int32Array(10200);
for (let k = readInt(); k; k--) grid[(readInt() << 7) | readInt()] = 2;
for (let l = readInt(); l; l--) turn[readInt()] = String.fromCharCode(readChar()) === 'D' ? 1 : -1;
const step = Int16Array.of(1, 128, -1, -128);
let t = 0, tail = 0, d = 0;
grid[(q[0] = 129)] = 1;
for (;;) {
  const p = q[t++] + step[d], r = p >> 7, c = p & 127;
  if (!r || !c || r > n || c > n || grid[p] === 1) break;
  if (!grid[p]) grid[q[tail++]] = 0;
  grid[(q[t] = p)] = 1;
  d = (d + turn[t]) & 3;
}
fs.writeSync(1, t + '\n');
