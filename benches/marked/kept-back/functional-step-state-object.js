// a step function over a state object, the head made with map
const [[n], [k], ...rest] = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" "));

const size = Number(n);
const same = (a) => (b) => a[0] === b[0] && a[1] === b[1];
const isOut = (p) => p.some((v) => v < 1 || v > size);
const orders = rest.slice(Number(k) + 1);

const rotate = ([a, b], time) => {
  const found = orders.find((o) => Number(o[0]) === time);
  if (!found) return [a, b];
  return found[1] === "D" ? [b, -a] : [-b, a];
};

const step = ({ body, apples, vec, time }) => {
  const head = body[0].map((v, i) => v + vec[i]);
  //@ console.error("HEAD " + head[0] + " " + head[1]);
  if (isOut(head) || body.some(same(head))) {
    return { time: time + 1, end: true };
  }
  const ate = apples.some(same(head));
  return {
    body: [head, ...(ate ? body : body.slice(0, -1))],
    apples: apples.filter((a) => !same(head)(a)),
    vec: rotate(vec, time + 1),
    time: time + 1,
  };
};

let state = {
  body: [[1, 1]],
  apples: rest.slice(0, Number(k)).map((a) => a.map(Number)),
  vec: [0, 1],
  time: 0,
};
while (!state.end) {
  state = step(state);
}
console.log(state.time);
