const readline = require('readline');
const rl = readline.createInterface({ input: require('fs').createReadStream('/dev/stdin') });

const lines = [];
rl.on('line', (line) => {
  lines.push(line.trim());
}).on('close', () => {
  const N = parseInt(lines.shift());
  const grid = [...Array(N + 1)].map(() => Array(N + 1).fill('.'));

  const K = parseInt(lines.shift());
  for (let i = 0; i < K; i++) {
    const [r, c] = lines.shift().split(' ').map(Number);
    grid[r][c] = '@';
  }

  const L = parseInt(lines.shift());
  const schedule = [];
  for (let i = 0; i < L; i++) {
    const [X, C] = lines.shift().split(' ');
    schedule[parseInt(X)] = C;
  }

  console.log(play(N, grid, schedule));
});

function play(N, grid, schedule) {
  // 몸통 칸에는 다음 마디가 있는 방향을 화살표로 적어 둔다
  const step = { '>': [0, 1], v: [1, 0], '<': [0, -1], '^': [-1, 0] };
  const order = '>v<^';
  let head = [1, 1];
  let tail = [1, 1];
  let arrow = '>';
  let count = 0;

  for (;;) {
    grid[head[0]][head[1]] = arrow;
    const nr = head[0] + step[arrow][0];
    const nc = head[1] + step[arrow][1];

    if (nr < 1 || nc < 1 || nr > N || nc > N) {
      count++;
      break;
    }
    if (order.includes(grid[nr][nc])) {
      break;
    }

    if (grid[nr][nc] === '.') {
      const [tr, tc] = step[grid[tail[0]][tail[1]]];
      grid[tail[0]][tail[1]] = '.';
      tail = [tail[0] + tr, tail[1] + tc];
    }
    head = [nr, nc];
    count++;

    if (schedule[count]) {
      const offset = schedule[count] === 'D' ? 1 : 3;
      arrow = order[(order.indexOf(arrow) + offset) % 4];
    }
  }
  return count;
}
