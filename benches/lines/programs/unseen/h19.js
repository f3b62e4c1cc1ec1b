const input = [];
require('readline')
  .createInterface(process.stdin)
  .on('line', (s) => input.push(s.trim()))
  .on('close', () => console.log(main()));

const DIR = [[0, 1], [1, 0], [0, -1], [-1, 0]];

const toRuns = (rows) => {
  const runs = [];
  let prev = 0;
  let d = 0;
  for (const row of rows) {
    const [x, c] = row.split(' ');
    const steps = Number(x) - prev;
    runs.push({ steps, d });
    prev = steps;
    d = (d + (c === 'D' ? 1 : 3)) % 4;
  }
  runs.push({ steps: Infinity, d });
  return runs;
};

const main = () => {
  const [N, K] = input.slice(0, 2).map(Number);
  const L = Number(input[K + 2]);
  const id = (r, c) => r * (N + 2) + c;
  const apples = new Set(input.slice(2, K + 2).map((s) => id(...s.split(' ').map(Number))));
  const snake = new Set([id(1, 1)]);
  let [r, c, time] = [1, 1, 0];

  for (const { steps, d } of toRuns(input.slice(K + 3, K + 3 + L))) {
    for (let i = 0; i < steps; i++) {
      r += DIR[d][0];
      c += DIR[d][1];
      time += 1;
      if (r < 1 || r > N || c < 1 || c > N || snake.has(id(r, c))) return time;
      snake.add(id(r, c));
      if (!apples.delete(id(r, c))) {
        const [tail] = snake;
        snake.delete(tail);
      }
    }
  }
};
