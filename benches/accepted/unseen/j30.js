const stdin = (process.platform === 'linux'
  ? require('fs').readFileSync('/dev/stdin').toString()
  : `6
3
3 4
2 5
5 3
3
3 D
15 L
17 D`
).split('\n')

const input = (() => {
  let line = 0
  return () => stdin[line++].trim()
})()
const times = (n, f) => Array.from({ length: n }, f)

const n = +input()
let apples = times(+input(), () => JSON.stringify(input().split(' ').map(Number)))
const turns = times(+input(), () => input().split(' ')).reduce((acc, [t, c]) => ({ ...acc, [t]: c }), {})
const NEXT = { E: { L: 'N', D: 'S' }, S: { L: 'E', D: 'W' }, W: { L: 'S', D: 'N' }, N: { L: 'W', D: 'E' } }
const MOVE = { E: ([r, c]) => [r, c + 1], W: ([r, c]) => [r, c - 1], S: ([r, c]) => [r + 1, c], N: ([r, c]) => [r - 1, c] }

let head = [1, 1], body = ['[1,1]'], face = 'E', sec = 0
do {
  face = NEXT[face][turns[sec]] || face
  sec += 1
  head = MOVE[face](head)
  const key = JSON.stringify(head)
  if (~body.indexOf(key)) break
  body = body.slice(apples.includes(key) ? 0 : 1).concat(key)
  apples = apples.filter(a => a !== key)
} while (head.every(v => v > 0 && v <= n))
console.log(sec)
