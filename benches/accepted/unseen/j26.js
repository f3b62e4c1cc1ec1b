const rl = require('readline').createInterface({ input: process.stdin });

(async () => {
  const data = [];
  for await (const line of rl) data.push(...line.trim().split(' '));
  let i = 0;
  const n = +data[i++];
  const apple = {}, turn = {};
  for (let k = +data[i++]; k--; ) apple[[data[i++], data[i++]]] = true;
  for (let l = +data[i++]; l--; ) turn[data[i++]] = data[i++];
  const body = new Set(['1,1']);
  let pos = [1, 1], dir = [0, 1], time = 0;
  while (++time) {
    pos = pos.map((v, j) => v + dir[j]);
    if (pos.some((v) => v < 1 || v > n) || body.has(pos.join())) break;
    body.add(pos.join());
    if (apple[pos]) delete apple[pos];
    else body.delete(body.values().next().value);
    if (time in turn) dir = turn[time] === 'D' ? [dir[1], -dir[0]] : [-dir[1], dir[0]];
  }
  console.log(time.toString());
  process.exit(0);
})();
