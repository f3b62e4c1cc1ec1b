"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
const fs_1 = __importDefault(require("fs"));
const os_1 = require("os");
var Cell;
(function (Cell) {
    Cell[Cell["Empty"] = 0] = "Empty";
    Cell[Cell["Apple"] = 1] = "Apple";
    Cell[Cell["Body"] = 2] = "Body";
})(Cell || (Cell = {}));
const lines = fs_1.default.readFileSync(process.stdin.fd, "utf-8").trim().split(os_1.EOL);
const [n, k] = lines.slice(0, 2).map(Number);
const grid = new Array(n).fill(null).map(() => new Array(n).fill(Cell.Empty));
for (const line of lines.slice(2, 2 + k)) {
    const [r, c] = line.split(" ").map((v) => Number(v) - 1);
    grid[r][c] = Cell.Apple;
}
const turns = new Map(lines.slice(3 + k).map((l) => [parseInt(l), l.includes("D")]));
const run = () => {
    var _a;
    const body = [[0, 0]];
    let [r, c, dr, dc, tail] = [0, 0, 0, 1, 0];
    grid[0][0] = Cell.Body;
    for (let t = 1;; t++) {
        r += dr;
        c += dc;
        const cell = (_a = grid[r]) === null || _a === void 0 ? void 0 : _a[c];
        if (cell === undefined || cell === Cell.Body)
            return t;
        if (cell === Cell.Empty) {
            const [y, x] = body[tail++];
            grid[y][x] = Cell.Empty;
        }
        grid[r][c] = Cell.Body;
        body.push([r, c]);
        if (turns.has(t))
            [dr, dc] = turns.get(t) ? [dc, -dr] : [-dc, dr];
    }
};
console.log(run());
//# sourceMappingURL=3190.js.map
