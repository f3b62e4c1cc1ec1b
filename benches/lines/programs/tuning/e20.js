const [[n], [k], ...rest] = require('fs')
  .readFileSync('/dev/stdin', 'utf-8')
  .trim()
  .split('\n')
  .map(line => line.trim().split(' '))

const N = +n
const appleList = rest.slice(0, +k).map(([y, x]) => ({ y: +y, x: +x }))
const commands = rest.slice(+k + 1).map(([t, c]) => ({ t: +t, c }))

// 맨 앞이 현재 방향
const directions = [
  { y: 0, x: 1 },
  { y: 1, x: 0 },
  { y: 0, x: -1 },
  { y: -1, x: 0 },
]
const same = a => b => a.y === b.y && a.x === b.x

let snake = [{ y: 1, x: 1 }]
let answer = 0

for (;;) {
  answer++
  const command = commands.find(({ t }) => t === answer)
  if (command?.c === 'D') directions.push(directions.shift())
  if (command?.c === 'L') directions.unshift(directions.pop())

  const head = { y: snake[0].y + directions[0].y, x: snake[0].x + directions[0].x }
  if (Math.min(head.y, head.x) < 1 || Math.max(head.y, head.x) > N) break
  if (snake.some(same(head))) break

  const found = appleList.findIndex(same(head))
  if (found >= 0) {
    snake = [head, ...snake]
  } else {
    snake = [head, ...snake.slice(0, -1)]
  }
}

console.log(answer)
