const fs = require('fs');

/**
 * @param {string} text 입력 전체
 * @returns {number} 게임이 끝나는 시간
 */
function solve(text) {
  const tokens = text.match(/\w+/g);
  const it = tokens[Symbol.iterator]();
  const next = () => it.next().value;
  const n = +next();
  const apples = new Set(Array.from({ length: +next() }, () => next() * 1000 + +next()));
  const turns = new Map(Array.from({ length: +next() }, () => [+next(), next()]));
  const path = [1001];
  const dirs = [1, 1000, -1, -1000];
  let size = 1;
  while (true) {
    const t = path.length;
    const p = path[t - 1] + dirs[0];
    const r = Math.floor(p / 1000), c = p % 1000;
    if (!r || !c || r > n || c > n || path.includes(p, -size)) return t;
    path.push(p);
    size += apples.delete(p);
    if (turns.get(t) === 'D') dirs.push(dirs.shift());
    if (turns.get(t) === 'L') dirs.unshift(dirs.pop());
  }
}

if (require.main === module) {
  const file = fs.existsSync('./input.txt') ? './input.txt' : '/dev/stdin';
  console.log(solve(fs.readFileSync(file, 'ascii')));
}

module.exports = { solve };
