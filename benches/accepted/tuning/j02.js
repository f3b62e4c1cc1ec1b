const readline = require("readline");
const rl = readline.createInterface({
  input: process.stdin,
  output: process.stdout,
});
let input = [];
rl.on("line", function (line) {
  input.push(line.trim());
}).on("close", function () {
  console.log(solution(input));
  process.exit();
});

function solution(input) {
  const n = parseInt(input[0]), k = parseInt(input[1]);
  const apples = new Set(input.slice(2, 2 + k));
  const turns = new Map(input.slice(3 + k).map((s) => s.split(" ")));
  const body = new Set(["1 1"]);
  let [r, c, dr, dc] = [1, 1, 0, 1];
  for (let t = 1; ; t++) {
    const key = `${(r += dr)} ${(c += dc)}`;
    if (Math.min(r, c) < 1 || Math.max(r, c) > n || body.has(key)) return t;
    body.add(key);
    if (!apples.delete(key)) body.delete(body.values().next().value);
    switch (turns.get(String(t))) {
      case "D": [dr, dc] = [dc, -dr]; break;
      case "L": [dr, dc] = [-dc, dr]; break;
    }
  }
}
