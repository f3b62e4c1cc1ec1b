// Rotating world: the snake always heads right and the board turns instead, with shortcuts for edges and tight curls.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => tokens[position++];

function solve() {
    const n = Number(next());
    let k = Number(next());
    const ar = new Array(k).fill(0);
    const ac = new Array(k).fill(0);
    for (let i = 0; i < k; i++) {
        ar[i] = Number(next());
        ac[i] = Number(next());
    }
    const m = Number(next());
    const br = new Array(k + 1).fill(1);
    const bc = new Array(k + 1).fill(1);
    let size = 1;
    let t = 0;
    let curl = 0;
    for (let leg = 0; leg <= m; leg++) {
        const r = br[0];
        const c = bc[0];
        const run = leg < m ? Number(next()) - t : n;
        const ahead = new Array(n + 1).fill(0);
        for (let i = 0; i < k; i++) {
            if (ar[i] === r && ac[i] > c) {
                ahead[ac[i]] = -1;
            }
        }
        for (let i = 3; i < size; i++) {
            if (br[i] === r && bc[i] > c) {
                ahead[bc[i]] = size - i;
            }
        }
        let grown = 0;
        for (let s = 1; s <= run; s++) {
            if (c + s > n || ahead[c + s] >= s - grown) {
                return t + s;
            }
            if (ahead[c + s] < 0) {
                grown += 1;
            }
        }
        t += run;
        size += grown;
        for (let i = size - 1; i > run - 1; i--) {
            br[i] = br[i - run];
            bc[i] = bc[i - run];
        }
        for (let i = 0; i < Math.min(run, size); i++) {
            br[i] = r;
            bc[i] = c + run - i;
        }
        for (let i = k - 1; i >= 0; i--) {
            if (ar[i] === r && ac[i] > c && ac[i] <= c + run) {
                k -= 1;
                ar[i] = ar[k];
                ac[i] = ac[k];
            }
        }
        if (next() === 'L') {
            curl = run === 1 && curl < 0 ? curl - 1 : -1;
            if (r === 1 || (curl <= -3 && size >= 4)) {
                return t + 1;
            }
            for (let i = 0; i < k; i++) {
                let old = ar[i];
                ar[i] = ac[i];
                ac[i] = n + 1 - old;
            }
            for (let i = 0; i < size; i++) {
                let old = br[i];
                br[i] = bc[i];
                bc[i] = n + 1 - old;
            }
        } else {
            curl = run === 1 && curl > 0 ? curl + 1 : 1;
            if (r === n || (curl >= 3 && size >= 4)) {
                return t + 1;
            }
            for (let i = 0; i < k; i++) {
                let old = ac[i];
                ac[i] = ar[i];
                ar[i] = n + 1 - old;
            }
            for (let i = 0; i < size; i++) {
                let old = bc[i];
                bc[i] = br[i];
                br[i] = n + 1 - old;
            }
        }
    }
    return t;
}

console.log(String(solve()));
