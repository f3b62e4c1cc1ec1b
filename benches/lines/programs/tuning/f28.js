const a = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/)
let p = 0
const n = +a[p++]
const g = Array.from(Array(n), () => new Int8Array(n))
for (let k = +a[p++]; k--; p += 2) g[a[p] - 1][a[p + 1] - 1] = 1
const w = new Int8Array(10200)
for (let l = +a[p++]; l--; p += 2) w[a[p]] = a[p + 1] == 'D' ? 1 : 3

const D = [0, 1, 0, -1, 0]
const ys = [0], xs = [0]
let s = 0, d = 0, t = 0
g[0][0] = 2

const step = () => {
  const y = ys[t] + D[d], x = xs[t] + D[d + 1]
  t++
  const v = g[y][x]
  if (y < 0 || y >= n || x < 0 || x >= n) return false
  if (v == 2) return false
  if (!v) {
    g[ys[s]][xs[s]] = 0
    s++
  }
  g[y][x] = 2
  ys.push(y)
  xs.push(x)
  return true
}

while (step()) d = (d + w[t]) % 4
console.log(t)
