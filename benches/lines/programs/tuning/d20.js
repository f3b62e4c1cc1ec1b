const [N, K, ...rest] = require("fs")
  .readFileSync("/dev/stdin", "utf-8")
  .trim()
  .split("\n");

const n = Number(N);
let apples = rest.splice(0, Number(K)).map((s) => {
  const [y, x] = s.split(" ").map(Number);
  return { y, x };
});
rest.shift();
const infos = rest.map((s) => s.trim().split(" "));

const same = (a) => (b) => a.y === b.y && a.x === b.x;

// 맨 앞이 현재 방향
const dirs = [
  { y: 0, x: 1 },
  { y: 1, x: 0 },
  { y: 0, x: -1 },
  { y: -1, x: 0 },
];

let worm = [{ y: 1, x: 1 }];
let count = 0;

while (true) {
  count++;

  const info = infos.find((v) => Number(v[0]) === count);
  if (info) {
    if (info[1] === "D") dirs.push(dirs.shift());
    else dirs.unshift(dirs.pop());
  }

  const head = { y: worm[0].y + dirs[0].y, x: worm[0].x + dirs[0].x };
  if (head.y < 1 || head.x < 1 || head.y > n || head.x > n) break;
  if (worm.some(same(head))) break;

  if (apples.some(same(head))) {
    apples = apples.filter((a) => !same(head)(a));
    worm = [head, ...worm];
  } else {
    worm = [head, ...worm.slice(0, -1)];
  }
}

console.log(count);
