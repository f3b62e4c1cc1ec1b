const rl = require("readline").createInterface({ input: process.stdin });
var iter = rl[Symbol.asyncIterator]();
const readline = async () => (await iter.next()).value;

void (async function () {
  const n = Number(await readline());
  const apples = {};
  for (let k = Number(await readline()); k > 0; k--) {
    apples[(await readline()).trim().split(" ").join()] = true;
  }
  const turns = {};
  for (let l = Number(await readline()); l > 0; l--) {
    const [x, c] = (await readline()).trim().split(" ");
    turns[x] = c;
  }
  const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const snake = [[1, 1]];
  let t = 0;
  while (++t) {
    const head = snake.at(-1).map((v, i) => v + dirs[0][i]);
    if (head.some((v) => v < 1 || v > n) || snake.some(([a, b]) => a === head[0] && b === head[1])) break;
    snake.push(head);
    if (Object.hasOwn(apples, head)) delete apples[head];
    else snake.shift();
    if (turns[t] === "D") dirs.push(dirs.shift());
    if (turns[t] === "L") dirs.unshift(dirs.pop());
  }
  console.log("%d", t);
  rl.close();
})();
