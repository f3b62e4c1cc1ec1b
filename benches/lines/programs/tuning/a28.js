const fs = require('fs');
let arr = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

let N = parseInt(arr[0]);
let K = parseInt(arr[1]);
let L = parseInt(arr[K + 2]);

let cell = [];
for (let i = 0; i < N * N; i++) {
  cell[i] = 0;
}

for (let i = 0; i < K; i++) {
  let s = arr[i + 2].split(' ');
  let r = parseInt(s[0]) - 1;
  let c = parseInt(s[1]) - 1;
  cell[r * N + c] = 2;
}

let plan = [];
for (let i = 0; i < K; i++) {
  let s = arr[i + K + 3].split(' ');
  plan[parseInt(s[0])] = s[1].trim();
}

let snake = {
  r: 0,
  c: 0,
  dir: 3, // 시계 방향 12, 3, 6, 9
  body: [0],
};
cell[0] = 1;

function move() {
  switch (snake.dir) {
    case 12:
      snake.r--;
      break;
    case 3:
      snake.c++;
      break;
    case 6:
      snake.r++;
      break;
    case 9:
      snake.c--;
      break;
  }
  if (snake.r < 0 || snake.r >= N || snake.c < 0 || snake.c >= N) {
    return false;
  }
  let pos = snake.r * N + snake.c;
  if (cell[pos] == 1) {
    return false;
  }
  if (cell[pos] == 0) {
    let tail = snake.body.shift();
    cell[tail] = 0;
  }
  cell[pos] = 1;
  snake.body.push(pos);
  return true;
}

let t = 1;
while (move()) {
  if (plan[t] == 'D') {
    snake.dir += 3;
    if (snake.dir > 12) snake.dir = 3;
  }
  if (plan[t] == 'L') {
    snake.dir -= 3;
    if (snake.dir < 3) snake.dir = 12;
  }
  t++;
}
console.log(t);
