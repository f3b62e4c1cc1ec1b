const chunks = [];
process.stdin.on('readable', () => {
  let chunk;
  while ((chunk = process.stdin.read()) !== null) chunks.push(chunk);
});
process.stdin.on('end', () => main(Buffer.concat(chunks).toString()));

Array.prototype.last = function () {
  return this[this.length - 1];
};

function main(s) {
  const tk = s.trim().split(/\s+/);
  const n = ~~tk[0], k = ~~tk[1];
  const 사과 = new Array(n * n).fill(false);
  for (let i = 1; i <= k; i++) 사과[(tk[2 * i] - 1) * n + (tk[2 * i + 1] - 1)] = true;
  const 뱀 = [0];
  const out = [];
  let p = 2 * k + 3, 방향 = 0, 초 = 0;
  while (out.length === 0) {
    초++;
    const y = ((뱀.last() / n) | 0) + [0, 1, 0, -1][방향];
    const x = (뱀.last() % n) + [1, 0, -1, 0][방향];
    if (y < 0 || x < 0 || y >= n || x >= n || 뱀.includes(y * n + x)) {
      out.push(초);
      continue;
    }
    뱀.push(y * n + x);
    if (사과[뱀.last()]) 사과[뱀.last()] = false;
    else 뱀.shift();
    if (tk[p] == 초) {
      방향 = (방향 + (tk[p + 1] == 'D' ? 1 : 3)) % 4;
      p += 2;
    }
  }
  console.log(out.join('\n'));
}
