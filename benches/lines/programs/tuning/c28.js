const L = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n").map(s => s.trim().split(" "))
const n = +L[0][0], k = +L[1][0], W = n + 2
const ap = new Uint8Array(W * W)
const last = new Int32Array(W * W).fill(-1)
for (let i = 0; i < k; i++) ap[L[i + 2][0] * W + +L[i + 2][1]] = 1
const ev = L.slice(k + 3).map(([x, c]) => [+x, c])
ev.sort()
const mv = [1, W, -1, -W]
let pos = W + 1, d = 0, t = 0, tail = 0, j = 0
last[pos] = 0
const ok = p => {
  const r = p / W | 0, c = p % W
  return r > 0 && c > 0 && r <= n && c <= n && last[p] < tail
}
while (ok(pos + mv[d])) {
  pos += mv[d]
  last[pos] = ++t
  if (ap[pos]) ap[pos] = 0
  else tail++
  if (ev[j]?.[0] === t) {
    d = d + (ev[j][1] == "D" ? 1 : 3) & 3
    j++
  }
}
console.log(t + 1)
