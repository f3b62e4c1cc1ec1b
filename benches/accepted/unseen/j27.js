var fs = require('fs');
var input = fs.readFileSync('/dev/stdin', 'utf8').split('\n');
//var input = fs.readFileSync('예제.txt', 'utf8').split('\r\n');
var N = parseInt(input[0], 10);
var K = parseInt(input[1], 10);
var L = parseInt(input[K + 2], 10);
var map = new Array();
for (var i = 0; i <= N + 1; i++) {
	map[i] = new Array();
	for (var j = 0; j <= N + 1; j++) {
		map[i][j] = (i == 0 || j == 0 || i > N || j > N) ? 1 : 0;
	}
}
for (i = 0; i < K; i++) {
	tmp = input[i + 2].split(' ');
	map[parseInt(tmp[0])][parseInt(tmp[1])] = 2;
}
function Snake() { this.xs = [1]; this.ys = [1]; this.x = 1; this.y = 1; this.dir = 1; }
Snake.prototype.move = function () {
	if (this.dir == 0) this.y--;
	else if (this.dir == 1) this.x++;
	else if (this.dir == 2) this.y++;
	else this.x--;
	if (map[this.y][this.x] == 1) return false;
	if (map[this.y][this.x] == 0) map[this.ys.shift()][this.xs.shift()] = 0;
	map[this.y][this.x] = 1;
	this.ys.push(this.y);
	this.xs.push(this.x);
	return true;
};
var snake = new Snake(), count = 1, idx = 0;
map[1][1] = 1;
while (snake.move()) {
	if (idx < L && parseInt(input[K + 3 + idx]) == count) {
		snake.dir = (snake.dir + (input[K + 3 + idx].indexOf('D') != -1 ? 1 : 3)) % 4;
		idx++;
	}
	count++;
}
console.log('%d', count);
