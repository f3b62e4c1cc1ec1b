let input = require('fs').readFileSync('/dev/stdin', 'utf-8').trim().split('\n')

let N = Number(input[0])
let K = Number(input[1])
let L = Number(input[K + 2])

let cells = new Int8Array((N + 2) * (N + 2)).fill(-1)
let W = N + 2
for (let r = 1; r <= N; r++) {
  cells.fill(0, r * W + 1, r * W + N + 1)
}
for (let i = 2; i < K + 2; i++) {
  let [r, c] = input[i].split(' ').map(Number)
  cells[r * W + c] = 1
}

let rotations = []
for (let i = K + 3; i < K + 3 + L; i++) {
  let [x, c] = input[i].trim().split(' ')
  rotations.push([Number(x), c])
}
rotations.sort()
rotations.push([Infinity, 'D'])

// 1차원 배열에서 우, 하, 좌, 상
const offsets = [1, W, -1, -W]

function run() {
  let pos = W + 1
  let trail = [pos]
  let back = 0
  let dir = 0
  let time = 0
  cells[pos] = -1

  for (let [limit, c] of rotations) {
    while (time < limit) {
      time++
      pos += offsets[dir]
      if (cells[pos] < 0) return time

      if (cells[pos] === 0) cells[trail[back++]] = 0
      cells[pos] = -1
      trail.push(pos)
    }
    dir = c === 'D' ? (dir + 1) % 4 : (dir + 3) % 4
  }
}

console.log(run())
