// Segment crossings: no board, jump a whole run at a time and intersect it with the earlier runs.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => tokens[position++];

function solve() {
    const n = Number(next());
    const k = Number(next());
    const apples = Array.from({ length: k }, () => new Array(3).fill(0));
    for (let i = 0; i < k; i++) {
        apples[i][0] = Number(next());
        apples[i][1] = Number(next());
    }
    const m = Number(next());
    const rows = new Array(m + 2).fill(1);
    const cols = new Array(m + 2).fill(1);
    const times = new Array(m + 2).fill(0);
    let d = 0;
    for (let i = 0; i <= m; i++) {
        const r = rows[i];
        const c = cols[i];
        const now = times[i];
        const stop = i < m ? Number(next()) : now + n;
        const dr = d === 1 ? 1 : d === 3 ? -1 : 0;
        const dc = d === 0 ? 1 : d === 2 ? -1 : 0;
        const room = d === 0 ? n - c : d === 1 ? n - r : d === 2 ? c - 1 : r - 1;
        let crash = now + room + 1;
        for (let j = 0; j < k; j++) {
            const ahead = (apples[j][0] - r) * dr + (apples[j][1] - c) * dc;
            const aligned = dr === 0 ? apples[j][0] === r : apples[j][1] === c;
            if (apples[j][2] === 0 && aligned && ahead > 0 && now + ahead <= stop) {
                apples[j][2] = now + ahead;
            }
        }
        for (let j = 0; j < i - 2; j++) {
            const top = Math.min(rows[j], rows[j + 1]);
            const bottom = Math.max(rows[j], rows[j + 1]);
            const left = Math.min(cols[j], cols[j + 1]);
            const right = Math.max(cols[j], cols[j + 1]);
            let gap = 0;
            if (d === 0 && top <= r && r <= bottom && right > c) {
                gap = Math.max(left - c, 1);
            } else if (d === 1 && left <= c && c <= right && bottom > r) {
                gap = Math.max(top - r, 1);
            } else if (d === 2 && top <= r && r <= bottom && left < c) {
                gap = Math.max(c - right, 1);
            } else if (d === 3 && left <= c && c <= right && top < r) {
                gap = Math.max(r - bottom, 1);
            }
            if (gap === 0 || now + gap >= crash) {
                continue;
            }
            const laid = times[j] + Math.abs(r + dr * gap - rows[j]) + Math.abs(c + dc * gap - cols[j]);
            let size = 1;
            for (let a = 0; a < k; a++) {
                if (apples[a][2] > 0 && apples[a][2] < now + gap) {
                    size += 1;
                }
            }
            if (now + gap - laid <= size) {
                crash = now + gap;
            }
        }
        if (crash <= stop) {
            return crash;
        }
        rows[i + 1] = r + dr * (stop - now);
        cols[i + 1] = c + dc * (stop - now);
        times[i + 1] = stop;
        if (next() === 'L') {
            d = (d + 3) % 4;
        } else {
            d = (d + 1) % 4;
        }
    }
    return times[m + 1];
}

console.log(String(solve()));
