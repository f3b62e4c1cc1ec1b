const fs = require("fs").promises;

const parse = (raw) => {
  const [n, k, ...rest] = raw.trim().split("\n").map((s) => s.trim());
  return {
    n: +n,
    apples: new Set(rest.slice(0, +k)),
    turns: [...rest.slice(+k + 1).map((s) => s.split(" ")), ["20000", "D"]],
  };
};

const simulate = ({ n, apples, turns }) => {
  const body = ["1 1"];
  const go = (i, r, c, dr, dc, t) => {
    const [until, side] = turns[i];
    while (t < +until) {
      t++, (r += dr), (c += dc);
      const here = r + " " + c;
      if (r < 1 || c < 1 || r > n || c > n || body.lastIndexOf(here) >= 0) return t;
      body.push(here);
      if (!apples.delete(here)) body.splice(0, 1);
    }
    return side === "D" ? go(i + 1, r, c, dc, -dr, t) : go(i + 1, r, c, -dc, dr, t);
  };
  return go(0, 1, 1, 0, 1, 0);
};

fs.readFile("/dev/stdin", "utf8").then(parse).then(simulate).then(console.log).catch(console.error);
