(function (main) {
  const out = [];
  const tokens = new TextDecoder().decode(require('fs').readFileSync('/dev/stdin')).split(/\s+/);
  let cur = 0;
  main({
    str: () => tokens[cur++],
    int: () => Number.parseInt(tokens[cur++]),
    print: (...a) => out.push(a.join(' ')),
  });
  require('fs').writeFileSync(1, out.join('\n') + '\n');
})(function ({ str, int, print }) {
  class Deque {
    constructor(cap = 256) { this.a = new Int16Array(cap); this.h = 0; this.size = 0; }
    pushBack(v) { this.a[(this.h + this.size++) % this.a.length] = v; }
    popFront() { const v = this.a[this.h]; this.h = (this.h + 1) % this.a.length; this.size--; return v; }
  }
  const APPLE = Symbol('apple'), BODY = Symbol('body');
  const range = (n) => [...Array(n).keys()];
  const n = int();
  const cell = new Map(range(int()).map(() => [int() * 102 + int(), APPLE]));
  const turn = new Map(range(int()).map(() => [int(), str() === 'D' ? 1 : 3]));
  const dq = new Deque();
  dq.pushBack(103);
  cell.set(103, BODY);
  for (let t = 1, r = 1, c = 1, d = 0; ; t++) {
    r += [0, 1, 0, -1][d];
    c += [1, 0, -1, 0][d];
    const p = r * 102 + c;
    if (r % (n + 1) === 0 || c % (n + 1) === 0 || cell.get(p) === BODY) return print(t);
    if (!cell.has(p)) cell.delete(dq.popFront());
    cell.set(p, BODY);
    dq.pushBack(p);
    d = (d + (turn.get(t) || 0)) % 4;
  }
});
