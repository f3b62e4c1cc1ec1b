const [[N], [K], ...rest] = require("fs")
    .readFileSync("/dev/stdin")
    .toString()
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" "));

const size = Number(N);
let apples = rest.splice(0, Number(K)).map((pos) => pos.join("-"));
rest.shift();
const commands = rest.reverse();

const snake = {
    r: 1,
    c: 1,
    dr: 0,
    dc: 1,
    body: ["1-1"],

    turnRight() {
        const prev = this.dr;
        this.dr = this.dc;
        this.dc = -prev;
    },

    turnLeft() {
        this.dr = -this.dc;
        this.dc = this.dr;
    },

    // 이동에 성공하면 true
    move() {
        this.r += this.dr;
        this.c += this.dc;
        if (this.r < 1 || this.c < 1 || this.r > size || this.c > size) return false;

        const head = this.r + "-" + this.c;
        if (this.body.includes(head)) return false;
        this.body.push(head);

        if (apples.includes(head)) {
            apples = apples.filter((apple) => apple !== head);
        } else {
            this.body.shift();
        }
        return true;
    },
};

let second = 1;
while (snake.move()) {
    if (commands.length > 0 && Number(commands.at(-1)[0]) === second) {
        const [, type] = commands.pop();
        if (type === "D") snake.turnRight();
        else snake.turnLeft();
    }
    second++;
}
console.log(second);
