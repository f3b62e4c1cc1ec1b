var lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
var n = parseInt(lines.shift());
var k = parseInt(lines.shift());
var apple = {};
for (var i = 0; i < k; i++) {
    apple[lines.shift().trim()] = true;
}
var l = parseInt(lines.shift());

var dx = [0, 1, 0, -1];
var dy = [1, 0, -1, 0];
var x = 1, y = 1, d = 0, time = 0;
var snake = ['1 1'];

function isWall() {
    return x < 1 || y < 1 || x > n || y > n;
}

function isBody() {
    return snake.indexOf(x + ' ' + y) != -1;
}

function go() {
    var pos = x + ' ' + y;
    snake.push(pos);
    if (apple[pos]) apple[pos] = false;
    else snake.shift();
}

function main() {
    for (var i = 0; i < l; i++) {
        var cmd = lines[i].trim().split(' ');
        while (time < parseInt(cmd[0])) {
            time++;
            x += dx[d];
            y += dy[d];
            if (isWall() || isBody()) return;
            go();
        }
        d = cmd[1] == 'D' ? (d + 1) % 4 : (d + 3) % 4;
    }
    // 명령이 끝나면 직진
    while (true) {
        time++;
        x += dx[d];
        y += dy[d];
        if (isBody()) return;
        go();
    }
}

main();
console.log(time);
