process.stdin.resume();
process.stdin.setEncoding('utf8');
var data = '';
process.stdin.on('data', function (chunk) { data += chunk; });
process.stdin.on('end', main);

function Snake() { this.body = [1001]; this.dir = 0; }
Snake.prototype.next = function () {
    return this.body[this.body.length - 1] + [1, 1000, -1, -1000][this.dir];
};

function main() {
    var a = data.match(/\S+/g), p = 0, i;
    var n = parseInt(a[p++], 10), k = parseInt(a[p++], 10);
    var apples = [], turn = {};
    for (i = 0; i < k; i++) apples.push(a[p++] * 1000 + Number(a[p++]));
    var l = a[p++] | 0;
    for (i = 0; i < l; i++) turn[a[p++]] = a[p++];
    var s = new Snake();
    for (var t = 1; ; t++) {
        var h = s.next(), r = Math.floor(h / 1000), c = h % 1000;
        if (r < 1 || c < 1 || r > n || c > n || s.body.indexOf(h) != -1) {
            console.log(t.toString());
            process.exit(0);
        }
        s.body.push(h);
        i = apples.indexOf(h);
        if (~i) apples.splice(i, 1); else s.body.shift();
        if (turn.hasOwnProperty(t)) s.dir = (s.dir + (turn[t] == 'L' ? 3 : 1)) % 4;
    }
}
