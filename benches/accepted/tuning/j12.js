#!/usr/bin/env node
const chunks = [];
process.stdin
  .on('readable', () => {
    let chunk;
    while ((chunk = process.stdin.read()) !== null) chunks.push(chunk);
  })
  .on('end', () => {
    const answer = [];
    answer.push(play(Buffer.concat(chunks).toString('ascii').trim().split(/\r?\n/)));
    process.stdout.write(answer.join('\n') + '\n', () => process.exit(0));
  });

const APPLE = Symbol('apple'), BODY = Symbol('body');
const MOVE = {
  right: { dr: 0, dc: 1, L: 'up', D: 'down' },
  down: { dr: 1, dc: 0, L: 'right', D: 'left' },
  left: { dr: 0, dc: -1, L: 'down', D: 'up' },
  up: { dr: -1, dc: 0, L: 'left', D: 'right' },
};

function play([n, k, ...rest]) {
  const cells = new Map(rest.splice(0, k).map((s) => [s, APPLE])).set('1 1', BODY);
  const turns = Object.create(null);
  for (const s of rest.slice(1)) turns[Number.parseInt(s)] ??= s.slice(-1);
  const trail = ['1 1'];
  let r = 1, c = 1, tail = 0, dir = MOVE.right;
  for (let t = 1; ; t++) {
    r += dir.dr;
    c += dir.dc;
    const key = r + ' ' + c;
    if (r * c === 0 || r > n || c > n || cells.get(key) === BODY) return t;
    if (!cells.has(key)) cells.delete(trail[tail++]);
    cells.set(key, BODY);
    trail.push(key);
    if (turns[t]) dir = MOVE[dir[turns[t]]];
  }
}
