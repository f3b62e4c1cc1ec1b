const fs = require('fs');
const os = require('os');
const readline = require('readline');
const { once, EventEmitter } = require('events');

async function getInput() {
  const rl = readline.createInterface({
    input: os.platform() === 'linux' ? process.stdin : fs.createReadStream('input.txt'),
  });
  const lines = [];
  rl.on('line', (l) => lines.push(l.trim().split(' ')));
  await once(rl, 'close');
  return lines;
}

class Point {
  constructor(r, c) { Object.assign(this, { r: +r, c: +c }); }
  plus({ r, c }) { return new Point(this.r + r, this.c + c); }
  equals(o) { return this.r === o.r && this.c === o.c; }
  inside(n) { return Object.values(this).every((v) => 1 <= v && v <= n); }
  toString() { return `(${this.r}, ${this.c})`; }
}

async function main() {
  const lines = await getInput();
  const [n, k] = lines.splice(0, 2).flat().map(Number);
  const apples = new Set(lines.splice(0, k).map((p) => String(new Point(...p))));
  const turns = new Map(lines.slice(1));
  const snake = [new Point(1, 1)];
  let v = new Point(0, 1);
  for (let t = 1; ; t++) {
    const head = snake.at(-1).plus(v);
    if (!head.inside(n) || snake.some((p) => p.equals(head))) return t;
    snake.push(head);
    if (!apples.delete(`${head}`)) snake.shift();
    const c = turns.get(`${t}`);
    if (c) v = c === 'D' ? new Point(v.c, -v.r) : new Point(-v.c, v.r);
  }
}

main().then((answer) => process.stdout.write(`${answer}\n`, () => process.exit(0)));
