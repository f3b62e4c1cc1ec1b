const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, crlfDelay: Infinity });
const iter = rl[Symbol.asyncIterator]();
const read = async () => (await iter.next()).value.trim();

void (async function () {
  const n = Number(await read());
  const apples = new Set();
  const k = Number(await read());
  for (let i = 0; i < k; i++) apples.add((await read()).replace(" ", ":"));
  const turns = [];
  const l = Number(await read());
  for (let i = 0; i < l; i++) {
    const [x, c] = (await read()).split(" ");
    turns[x] = c;
  }
  rl.close();

  function* heads() {
    let y = 1, x = 1, dy = 0, dx = 1;
    for (let t = 1; ; t++) {
      yield [t, (y += dy), (x += dx)];
      if (turns[t]) [dy, dx] = turns[t] === "L" ? [-dx, dy] : [dx, -dy];
    }
  }
  const body = ["1:1"];
  for (const [t, y, x] of heads()) {
    const key = [y, x].join(":");
    if (y * x === 0 || y > n || x > n || body.includes(key)) return console.log(t);
    body.push(key);
    apples.delete(key) || body.shift();
  }
})();
