const fs = require('fs');
const readline = require('readline');
const { once } = require('events');

class GameOver extends Error {
  constructor(time) {
    super('게임 종료');
    this.time = time;
  }
}

const getLines = async () => {
  const rl = readline.createInterface({
    input: fs.createReadStream(process.argv[2] || '/dev/stdin'),
    output: process.stdout,
    terminal: false,
  });
  const lines = [];
  rl.on('line', (l) => lines.push(l.trim()));
  await once(rl, 'close');
  return lines;
};

const simulate = (lines) => {
  const [n, k] = lines.map(Number);
  const apples = new Set(lines.slice(2, 2 + k));
  const turns = new Map(lines.slice(3 + k).map((l) => [parseInt(l), l.endsWith('D') ? 1 : -1]));
  const body = ['1 1'];
  for (let t = 1, r = 1, c = 1, angle = 0; ; t++) {
    r += Math.round(Math.sin(angle));
    c += Math.round(Math.cos(angle));
    const key = `${r} ${c}`;
    if (r < 1 || c < 1 || r > n || c > n || body.includes(key)) throw new GameOver(t);
    body.push(key);
    if (!apples.delete(key)) body.shift();
    angle += ((turns.get(t) || 0) * Math.PI) / 2;
  }
};

getLines()
  .then(simulate)
  .catch((e) => {
    if (!(e instanceof GameOver)) throw e;
    console.info(e.time);
  });
