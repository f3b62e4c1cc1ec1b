const tk = require('fs').readFileSync('/dev/stdin').toString().split(/\s+/);
let p = 0;
const N = +tk[p++];
const id = (r, c) => '' + r + c;
const food = {};
for (let i = +tk[p++]; i--; ) food[id(tk[p++], tk[p++])] = true;
const cmd = [];
for (let i = +tk[p++]; i--; ) cmd.push([+tk[p++], tk[p++]]);
cmd.reverse();

let r = 1, c = 1, dr = 0, dc = 1, sec = 1;
const body = [id(r, c)];
for (; ; sec++) {
    r += dr;
    c += dc;
    if (Math.min(r, c) < 1 || Math.max(r, c) > N) break;
    const h = id(r, c);
    if (body.indexOf(h) >= 0) break;
    body.unshift(h);
    if (food[h]) delete food[h];
    else body.pop();
    if (cmd.length && cmd.at(-1)[0] === sec) {
        [dr, dc] = cmd.pop()[1] === 'D' ? [dc, -dr] : [-dc, dr];
    }
}
console.log(sec);
