const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n").map((v) => v.trim());

class Dummy {
  constructor(size, apples) {
    this.size = size;
    this.apples = apples;
    this.body = ["1 1"];
    this.row = 1;
    this.col = 1;
    this.facing = "right";
  }

  turn(c) {
    const table = {
      right: { L: "up", D: "down" },
      down: { L: "right", D: "left" },
      left: { L: "down", D: "up" },
      up: { L: "left", D: "right" },
    };
    this.facing = table[this.facing][c];
  }

  step() {
    switch (this.facing) {
      case "right": this.col++; break;
      case "left": this.col--; break;
      case "down": this.row++; break;
      default: this.row--;
    }
    if ([this.row, this.col].some((v) => v < 1 || v > this.size)) return false;

    const here = `${this.row} ${this.col}`;
    if (this.body.includes(here)) return false;
    this.body.push(here);

    const index = this.apples.indexOf(here);
    if (index === -1) {
      this.body.shift();
    } else {
      this.apples.splice(index);
    }
    return true;
  }
}

const k = Number(input[1]);
const game = new Dummy(Number(input[0]), input.slice(2, 2 + k));
const orders = input.slice(3 + k).map((v) => v.split(" "));

let t = 1;
while (game.step()) {
  const order = orders.find((o) => Number(o[0]) === t);
  if (order) game.turn(order[1]);
  t++;
}
console.log(t);
