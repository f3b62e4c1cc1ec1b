const text = require("fs").readFileSync("/dev/stdin", "utf-8");

const parse = (src) => {
  const rows = src.trim().split(/\r?\n/).map((s) => s.trim());
  const k = Number(rows[1]);
  return {
    size: Number(rows[0]),
    apples: rows.slice(2, 2 + k).map((s) => s.replace(" ", ":")),
    turns: Object.fromEntries(rows.slice(3 + k).map((s) => s.split(" "))),
  };
};

const { size, apples, turns } = parse(text);

const rotate = ([a, b], letter) => {
  if (letter === "D") return [b, -a];
  if (letter === "L") return [-b, a];
  return [a, b];
};

const step = (state) => {
  const now = state.now + 1;
  const pos = state.pos.map((v, i) => v + state.vec[i]);
  const key = pos.join(":");
  if (pos.some((v) => v < 1 || v > size) || state.body.includes(key)) {
    return { now, over: true };
  }
  const length = state.length + (state.apples.includes(key) ? 1 : 0);
  return {
    now,
    pos,
    length,
    body: [key, ...state.body].slice(0, state.length),
    apples: state.apples.filter((a) => a !== key),
    vec: rotate(state.vec, turns[now]),
    over: false,
  };
};

let game = { now: 0, pos: [1, 1], length: 1, body: ["1:1"], apples, vec: [0, 1], over: false };
while (!game.over) game = step(game);
console.log(game.now);
