const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });
const lines = [];

const appleKey = (r, c) => `${r}${c}`;

function solution(n, apples, commands) {
  const vectors = [
    { r: -1, c: 0 },
    { r: 0, c: 1 },
    { r: 1, c: 0 },
    { r: 0, c: -1 },
  ];
  let body = [{ r: 1, c: 1 }];
  let v = 1;

  for (let sec = 1; ; sec += 1) {
    const r = body[0].r + vectors[v].r;
    const c = body[0].c + vectors[v].c;
    const out = r < 1 || c < 1 || r > n || c > n;
    if (out || body.some((p) => p.r === r && p.c === c)) return sec;

    const ate = apples.delete(appleKey(r, c));
    body = [{ r, c }, ...(ate ? body : body.slice(0, -1))];

    if (commands.has(sec)) {
      v = (v + (commands.get(sec) === "L" ? 3 : 1)) % 4;
    }
  }
}

rl.on("line", (line) => lines.push(line.trim().split(" "))).on("close", () => {
  const n = +lines[0][0];
  const k = +lines[1][0];
  const l = +lines[k + 2][0];
  const apples = new Set(lines.slice(2, k + 2).map(([r, c]) => appleKey(r, c)));
  const commands = new Map(lines.slice(k + 3, k + 3 + l).map(([x, c]) => [+x, c]));
  console.log(solution(n, apples, commands));
});
