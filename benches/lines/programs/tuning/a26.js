const data = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\s+/);

let p = 0;
const size = +data[p++];
const appleCnt = +data[p++];
const appleList = [];
for (let i = 0; i < appleCnt; i++) {
  const y = +data[p++];
  const x = +data[p++];
  appleList.push({ y: y, x: x });
}

const turnCnt = +data[p++];
const turnTime = [];
const turnWay = [];
for (let i = 0; i < turnCnt; i++) {
  turnTime.push(+data[p++]);
  turnWay.push(data[p++]);
}

function find(list, y, x) {
  for (let i = 0; i < list.length; i++) {
    if (list[i].y === y && list[i].x === x) {
      return i;
    }
  }
  return -1;
}

function solution() {
  const snake = [{ y: 0, x: 0 }];
  const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  let sec = 0;

  while (sec < turnTime[turnCnt - 1]) {
    sec++;
    const head = snake[snake.length - 1];
    const y = head.y + dirs[0][0];
    const x = head.x + dirs[0][1];

    if (y < 0 || x < 0 || y >= size || x >= size) {
      break;
    }
    if (find(snake, y, x) >= 0) {
      break;
    }
    snake.push({ y: y, x: x });

    const a = find(appleList, y, x);
    if (a >= 0) {
      appleList.splice(a, 1);
    } else {
      snake.shift();
    }

    const t = turnTime.indexOf(sec);
    if (t >= 0) {
      if (turnWay[t] === "D") {
        dirs.push(dirs.shift());
      } else {
        dirs.unshift(dirs.pop());
      }
    }
  }
  return sec;
}

console.log(solution());
