const readline = require("readline");
const rl = readline.createInterface({ input: require("fs").createReadStream("/dev/stdin") });
const input = [];

rl.on("line", (line) => {
  input.push(line.trim());
}).on("close", () => {
  const N = parseInt(input[0]);
  const K = parseInt(input[1]);
  const L = parseInt(input[K + 2]);

  const apples = [];
  for (let i = 2; i < K + 2; i++) {
    apples.push(input[i].split(" ").map(Number));
  }
  const rotations = [];
  for (let i = K + 3; i < K + L + 2; i++) {
    const [X, C] = input[i].split(" ");
    rotations.push({ at: Number(X), to: C });
  }

  const compass = ["right", "down", "left", "up"];
  let snake = [[1, 1]];
  let count = 0;

  while (true) {
    let [row, col] = snake[0];
    switch (compass[0]) {
      case "right": col++; break;
      case "down": row++; break;
      case "left": col--; break;
      case "up": row--; break;
    }
    count++;

    const same = ([r, c]) => r === row && c === col;
    if (row === 0 || col === 0 || row > N || col > N || snake.find(same)) break;

    const found = apples.findIndex(same);
    if (found !== -1) {
      apples.splice(found);
      snake = [[row, col], ...snake];
    } else {
      snake = [[row, col], ...snake.slice(0, -1)];
    }

    const rotation = rotations.find((v) => v.at === count);
    if (rotation) {
      if (rotation.to === "D") compass.push(compass.shift());
      else compass.unshift(compass.pop());
    }
  }
  console.log(count);
});
