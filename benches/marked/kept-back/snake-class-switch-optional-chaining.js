// Snake class with a switch, walls found by optional chaining
const input = require("fs").readFileSync(0, "utf-8").trim().split(/\r?\n/);

class Snake {
  constructor(grid) {
    this.grid = grid;
    this.parts = [{ row: 0, col: 0 }];
    this.clock = 3;
    grid[0][0] = "S";
  }

  get head() {
    return this.parts[this.parts.length - 1];
  }

  advance() {
    let { row, col } = this.head;
    switch (this.clock) {
      case 0:
        row--;
        break;
      case 3:
        col++;
        break;
      case 6:
        row++;
        break;
      default:
        col--;
    }
    //@ console.error("HEAD " + (row + 1) + " " + (col + 1));
    const target = this.grid[row]?.[col];
    if (target === undefined || target === "S") return false;
    this.parts.push({ row, col });
    this.grid[row][col] = "S";
    if (target !== "A") {
      const tail = this.parts.shift();
      this.grid[tail.row][tail.col] = "";
    }
    return true;
  }

  turn(c) {
    this.clock = (this.clock + (c === "D" ? 3 : 9)) % 12;
  }
}

const n = Number(input[0]);
const k = Number(input[1]);
const grid = Array.from(Array(n), () => new Array(n).fill(""));
input.slice(2, k + 2).forEach((line) => {
  const [a, b] = line.split(" ").map((v) => v - 1);
  grid[a][b] = "A";
});
const stack = input.slice(k + 3).map((v) => v.split(" ")).reverse();
const snake = new Snake(grid);
let seconds = 1;
for (; snake.advance(); seconds++) {
  if (stack.length && Number(stack[stack.length - 1][0]) === seconds) {
    snake.turn(stack.pop()[1]);
  }
}
console.log(seconds);
