// 필요한 줄을 다 받으면 바로 종료
const rl = require('readline').createInterface(process.stdin, process.stdout);
let N = null, K = null, L = null;
const apples = [], turns = [];

rl.on('line', (line) => {
  if (N === null) N = +line;
  else if (K === null) K = +line;
  else if (apples.length < K) apples.push(line.split(' ').map((el) => parseInt(el)));
  else if (L === null) L = +line;
  else if (turns.push(line.trim().split(' ')) === L) rl.close();
});

rl.once('close', () => {
  const state = { time: 0, snake: [[1, 1]], dy: 0, dx: 1 };
  const move = () => {
    state.time++;
    const y = state.snake[0][0] + state.dy, x = state.snake[0][1] + state.dx;
    const same = (p) => p[0] === y && p[1] === x;
    if (y < 1 || x < 1 || y > N || x > N || state.snake.findLast(same)) return false;
    state.snake.unshift([y, x]);
    const i = apples.findIndex(same);
    i >= 0 ? apples.splice(i, 1) : state.snake.pop();
    return true;
  };
  const dfs = (i) => {
    const [until, c] = turns[i] || [Number.MAX_SAFE_INTEGER];
    while (state.time < until) if (!move()) return state.time;
    const sign = c === 'D' ? 1 : -1;
    [state.dy, state.dx] = [sign * state.dx, -sign * state.dy];
    return dfs(i + 1);
  };
  console.log(dfs(0));
  process.exitCode = 0;
});
