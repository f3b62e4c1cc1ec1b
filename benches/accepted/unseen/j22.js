const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let input = [];
rl.on("line", function (line) {
  input.push(line.trim());
}).on("close", function () {
  const n = parseInt(input[0]), k = parseInt(input[1]);
  const apples = new Set(input.slice(2, 2 + k));
  const turns = new Map(input.slice(3 + k).map((s) => s.split(" ")));
  const body = ["1 1"];
  let r = 1, c = 1, dr = 0, dc = 1;
  for (let t = 1; ; t++) {
    r += dr;
    c += dc;
    const key = `${r} ${c}`;
    if (r < 1 || c < 1 || r > n || c > n || body.includes(key)) {
      console.log(t);
      process.exit();
    }
    body.push(key);
    if (!apples.delete(key)) body.shift();
    switch (turns.get(String(t))) {
      case "D": [dr, dc] = [dc, -dr]; break;
      case "L": [dr, dc] = [-dc, dr]; break;
    }
  }
});
