var lines = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n');
var cursor = 0;

function nextLine() {
    var line = lines[cursor];
    cursor++;
    return line.trim();
}

var n = parseInt(nextLine());
var k = parseInt(nextLine());
var apples = new Set();
for (var i = 0; i < k; i++) {
    apples.add(nextLine());
}

var l = parseInt(nextLine());
var orders = [];
for (var i = 0; i < l; i++) {
    var parts = nextLine().split(' ');
    orders.push({ sec: parseInt(parts[0]), way: parts[1] });
}

var leftOf = { R: 'U', U: 'L', L: 'D', D: 'R' };
var rightOf = { R: 'D', D: 'L', L: 'U', U: 'R' };

var body = ['1 1'];
var row = 1;
var col = 1;
var facing = 'R';
var answer = 0;

while (true) {
    answer += 1;

    // 방향 바꾸기
    if (orders.length > 0 && orders[0].sec == answer) {
        var order = orders.shift();
        if (order.way == 'L') {
            facing = leftOf[facing];
        } else {
            facing = rightOf[facing];
        }
    }

    // 이동
    if (facing == 'R') col += 1;
    else if (facing == 'L') col -= 1;
    else if (facing == 'U') row -= 1;
    else row += 1;

    var key = row + ' ' + col;
    if (row < 1 || row > n || col < 1 || col > n) break;
    if (body.indexOf(key) != -1) break;

    body.push(key);
    if (apples.has(key)) {
        apples.delete(key);
    } else {
        body.shift();
    }
}

console.log(answer);
