var tokens = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
var pos = 0;
function nextInt() {
    return parseInt(tokens[pos++]);
}

var n = nextInt();
var stamp = [];
var fruit = [];
for (var i = 0; i <= n; i++) {
    stamp.push(new Array(n + 1).fill(-1));
    fruit.push(new Array(n + 1).fill(false));
}
var k = nextInt();
for (var i = 0; i < k; i++) {
    var row = nextInt();
    fruit[row][nextInt()] = true;
}
var l = nextInt();
var order = {};
for (var i = 0; i < l; i++) {
    var at = nextInt();
    order[at] = tokens[pos++];
}

var y = 1, x = 1, dy = 0, dx = 1;
var now = 0, tailTime = 0;
stamp[1][1] = 0;

function turnRight() {
    var temp = dy;
    dy = dx;
    dx = -temp;
}

function turnLeft() {
    dy = -dx;
    dx = dy;
}

while (true) {
    now++;
    y += dy;
    x += dx;
    if (y < 1 || y > n || x < 1 || x > n || stamp[y][x] >= tailTime) {
        break;
    }
    stamp[y][x] = now;
    if (fruit[y][x]) {
        fruit[y][x] = false;
    } else {
        tailTime++;
    }
    if (order[now] === 'D') turnRight();
    else if (order[now] === 'L') turnLeft();
}
console.log(now);
