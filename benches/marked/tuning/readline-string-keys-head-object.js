// readline, sets of string keys, a head object updated in place
const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
const lines = [];

function solution(n, apples, commands) {
  const head = { x: 1, y: 1 };
  const body = new Set(["1 1"]);
  const toLeft = { right: "up", up: "left", left: "down", down: "right" };
  const toRight = { right: "down", down: "left", left: "up", up: "right" };
  let facing = "right";
  let answer = 0;
  for (;;) {
    answer += 1;
    if (facing === "right") head.x += 1;
    else if (facing === "left") head.x -= 1;
    else if (facing === "down") head.y += 1;
    else head.y -= 1;
    //@ console.error("HEAD " + head.y + " " + head.x);
    const key = `${head.y} ${head.x}`;
    if (head.x < 1 || head.x > n || head.y < 1 || head.y > n || body.has(key)) {
      return answer;
    }
    body.add(key);
    if (!apples.delete(key)) {
      body.delete(body.values().next().value);
    }
    if (commands.has(answer)) {
      facing = commands.get(answer) === "L" ? toLeft[facing] : toRight[facing];
    }
  }
}

rl.on("line", (line) => {
  if (line.trim()) lines.push(line.trim());
}).on("close", () => {
  const k = +lines[1];
  const apples = new Set(lines.slice(2, 2 + k));
  const commands = new Map();
  lines.slice(3 + k).forEach((v) => {
    const [t, c] = v.split(" ");
    commands.set(+t, c);
  });
  console.log(solution(+lines[0], apples, commands));
});
