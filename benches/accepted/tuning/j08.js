const fs = require("fs");
const os = require("os");
const local = `${__dirname}/예제.txt`;
const source = fs.existsSync(local) ? local : "/dev/stdin";

function* directions(turns) {
  let d = [0, 1];
  for (let t = 1; ; t++) {
    yield { t, d };
    const found = turns.find(({ at }) => at === t);
    if (found) d = found.to === "D" ? [d[1], -d[0]] : [-d[1], d[0]];
  }
}

const solve = (lines) => {
  const [[n], [k], ...rest] = lines.map((l) => l.split(" "));
  let apples = rest.slice(0, +k).map((p) => JSON.stringify(p.map(Number)));
  const turns = rest.slice(+k + 1).map(([at, to]) => ({ at: +at, to }));
  const body = ["[1,1]"];
  let head = [1, 1];
  for (const { t, d } of directions(turns)) {
    head = [head[0] + d[0], head[1] + d[1]];
    const key = JSON.stringify(head);
    if (!head.every((v) => v >= 1 && v <= +n) || body.includes(key)) return t;
    body.push(key);
    if (apples.includes(key)) apples = apples.filter((a) => a !== key);
    else body.shift();
  }
};

if (require.main === module) {
  console.log(solve(fs.readFileSync(source, { encoding: "utf8" }).trimEnd().split(os.EOL)));
}
module.exports = { solve };
