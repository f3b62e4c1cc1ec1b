'use strict';

process.stdin.resume();
process.stdin.setEncoding('utf-8');

let inputString = '';
let currentLine = 0;
process.stdin.on('data', chunk => { inputString += chunk; });
process.stdin.on('end', _ => {
    inputString = inputString.trim().split(/\r?\n/);
    main();
});
function readLine() { return inputString[currentLine++]; }

function main() {
    const n = Number(readLine());
    const apple = new Uint8Array(128 * 128);
    const seen = new Int32Array(128 * 128).fill(-1);
    const turn = new Int8Array(10300);
    for (let k = Number(readLine()); k > 0; k--) {
        const [r, c] = readLine().split(' ').map(Number);
        apple[r << 7 | c] = 1;
    }
    for (let l = Number(readLine()); l > 0; l--) {
        const [x, c] = readLine().split(' ');
        turn[x] = c[0] === 'D' ? 1 : -1;
    }
    let p = 129, d = 0, t = 0, tail = 0;
    while (p >> 7 && p & 127 && p >> 7 <= n && (p & 127) <= n && seen[p] < tail) {
        seen[p] = t;
        if (t > 0 && !apple[p]) tail++;
        apple[p] = 0;
        d = (d + turn[t++]) & 3;
        p += [1, 128, -1, -128][d];
    }
    process.stdout.write(t + '\n');
}
