// Short snake bitset: under four cells only walls matter; then the body goes into bits and the tail replays the moves.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => tokens[position++];

function solve() {
    const n = Number(next());
    const food = Array.from({ length: n }, () => new Array(7).fill(0));
    const body = Array.from({ length: n }, () => new Array(7).fill(0));
    const k = Number(next());
    for (let i = 0; i < k; i++) {
        const row = Number(next()) - 1;
        const col = Number(next()) - 1;
        food[row][col >> 4] |= 1 << (col & 15);
    }
    const m = Number(next());
    const when = new Array(m + 1).fill(0);
    const way = new Array(m + 1).fill(0);
    for (let i = 0; i < m; i++) {
        when[i] = Number(next());
        way[i + 1] = way[i] + (next() === 'L' ? 3 : 1) & 3;
    }
    const dr = [0, 1, 0, -1];
    const dc = [1, 0, -1, 0];
    let r = 0;
    let c = 0;
    let t = 0;
    let leg = 0;
    let size = 1;
    const rows = new Array(4).fill(0);
    const cols = new Array(4).fill(0);
    while (size < 4) {
        t += 1;
        r += dr[way[leg]];
        c += dc[way[leg]];
        if (r < 0 || r >= n || c < 0 || c >= n) {
            return t;
        }
        rows[t & 3] = r;
        cols[t & 3] = c;
        if ((food[r][c >> 4] >> (c & 15) & 1) === 1) {
            food[r][c >> 4] ^= 1 << (c & 15);
            size += 1;
        }
        if (when[leg] === t) {
            leg += 1;
        }
    }
    for (let i = 0; i < 4; i++) {
        body[rows[i]][cols[i] >> 4] |= 1 << (cols[i] & 15);
    }
    let past = t - 3;
    let tr = rows[past & 3];
    let tc = cols[past & 3];
    let back = leg;
    while (back > 0 && when[back - 1] > past) {
        back -= 1;
    }
    while (true) {
        t += 1;
        r += dr[way[leg]];
        c += dc[way[leg]];
        if (r < 0 || r >= n || c < 0 || c >= n) {
            return t;
        }
        const bit = 1 << (c & 15);
        if ((body[r][c >> 4] & bit) !== 0) {
            return t;
        }
        body[r][c >> 4] |= bit;
        if ((food[r][c >> 4] & bit) !== 0) {
            food[r][c >> 4] ^= bit;
        } else {
            body[tr][tc >> 4] ^= 1 << (tc & 15);
            tr += dr[way[back]];
            tc += dc[way[back]];
            past += 1;
            if (when[back] === past) {
                back += 1;
            }
        }
        if (when[leg] === t) {
            leg += 1;
        }
    }
}

console.log(String(solve()));
