var fs = require('fs');
var data = fs.readFileSync('/dev/stdin').toString().split(/\s+/);
var p = 0;

var x = 0, y = 0;
var dx = [0, 1, 0, -1];
var dy = [1, 0, -1, 0];

var n = parseInt(data[p++]);
var map = [];
for (var i = 0; i < n; i++) {
    map[i] = [];
    for (var j = 0; j < n; j++) {
        map[i][j] = 'empty';
    }
}

var k = parseInt(data[p++]);
for (var i = 0; i < k; i++) {
    var x = parseInt(data[p++]) - 1;
    var y = parseInt(data[p++]) - 1;
    map[x][y] = 'apple';
}

var l = parseInt(data[p++]);
var info = [];
for (var i = 0; i < l; i++) {
    var sec = parseInt(data[p++]);
    info[sec] = data[p++];
}

var body = [{ x: 0, y: 0 }];
map[0][0] = 'snake';
var d = 0;
var count = 0;

while (true) {
    count++;
    x = x + dx[d];
    y = y + dy[d];
    if (map[x] === undefined || map[x][y] === undefined || map[x][y] == 'snake') {
        break;
    }
    if (map[x][y] == 'empty') {
        var end = body.shift();
        map[end.x][end.y] = 'empty';
    }
    map[x][y] = 'snake';
    body.push({ x: x, y: y });

    if (info[count] == 'D') {
        d = (d + 1) % 4;
    } else if (info[count] == 'L') {
        d = (d + 3) % 4;
    }
}
console.log(count);
