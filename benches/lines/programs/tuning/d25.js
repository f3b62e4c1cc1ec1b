var fs = require('fs');
var arr = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

var n = Number(arr.shift());
var k = Number(arr.shift());
var apple = [];
for (var i = 0; i < k; i++) {
    var p = arr.shift().split(' ');
    apple[(p[0] - 1) * n + (p[1] - 1)] = true;
}

var l = Number(arr.shift());
var turn = [];
for (var i = 0; i < l; i++) {
    var p = arr.shift().trim().split(' ');
    turn[Number(p[0])] = p[1];
}

var snake = [0];
var y = 0, x = 0;
var dy = 0, dx = 1;
var t;

for (t = 1; t < turn.length; t++) {
    y += dy;
    x += dx;
    if (y < 0 || y >= n || x < 0 || x >= n) {
        break;
    }
    var pos = y * n + x;
    if (snake.indexOf(pos) != -1) {
        break;
    }
    snake.push(pos);
    if (apple[pos]) {
        apple[pos] = false;
    } else {
        snake.shift();
    }

    if (turn[t] == 'L') {
        var temp = dy;
        dy = -dx;
        dx = temp;
    } else if (turn[t] == 'D') {
        dy = dx;
        dx = -dy;
    }
}

console.log(t);
