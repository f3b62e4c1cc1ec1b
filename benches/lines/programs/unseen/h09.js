var lines = require('fs').readFileSync('/dev/stdin', 'utf8').split('\n');
var n = parseInt(lines[0]);
var k = parseInt(lines[1]);

var apple = [];
for (var i = 0; i <= n; i++) {
    apple[i] = [];
}
for (var i = 0; i < k; i++) {
    var temp = lines[2 + i].split(' ');
    apple[parseInt(temp[0])][parseInt(temp[1])] = true;
}

var l = parseInt(lines[2 + k]);
var change = [];
for (var i = 0; i < l; i++) {
    var temp = lines[3 + k + i].trim().split(' ');
    change[parseInt(temp[0])] = temp[1];
}

var rows = [1];
var cols = [1];

function isWall(r, c) {
    return r == 0 || c == 0 || r == n + 1 || c == n + 1;
}

function isBody(r, c) {
    return rows.indexOf(r) != -1 && cols.indexOf(c) != -1;
}

var d = 0;
var count = 0;
var over = false;
while (!over) {
    var r = rows[rows.length - 1];
    var c = cols[cols.length - 1];
    if (d == 0) c++;
    else if (d == 1) r++;
    else if (d == 2) c--;
    else r--;
    count++;

    if (isWall(r, c) || isBody(r, c)) {
        over = true;
    } else {
        rows.push(r);
        cols.push(c);
        if (apple[r][c]) {
            apple[r][c] = false;
        } else {
            rows.shift();
            cols.shift();
        }
        if (change[count] == 'D') d++;
        if (change[count] == 'L') d--;
        if (d > 3) d = 0;
        if (d < 0) d = 3;
    }
}
console.log(count);
