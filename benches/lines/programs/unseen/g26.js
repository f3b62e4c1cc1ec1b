'use strict';
const fs = require('fs');

const RIGHT_OF = { R: 'D', D: 'L', L: 'U', U: 'R' };
const LEFT_OF = { R: 'U', U: 'L', L: 'D', D: 'R' };
const OFFSET = { R: { y: 0, x: 1 }, L: { y: 0, x: -1 }, U: { y: -1, x: 0 }, D: { y: 1, x: 0 } };

class Orchard {
  constructor() {
    this.items = new Set();
  }

  static key(y, x) {
    return `${y}${x}`;
  }

  plant(y, x) {
    this.items.add(Orchard.key(y, x));
  }

  pick(y, x) {
    return this.items.delete(Orchard.key(y, x));
  }
}

function solution(tokens) {
  let cursor = 0;
  const word = () => tokens[cursor++];
  const num = () => parseInt(word(), 10);

  const size = num();
  const orchard = new Orchard();
  for (let i = num(); i > 0; i--) orchard.plant(num(), num());
  const turns = new Map();
  for (let i = num(); i > 0; i--) turns.set(num(), word());

  const taken = Array.from({ length: size + 1 }, () => Array(size + 1).fill(false));
  let head = { y: 1, x: 1, next: null };
  let tail = head;
  let facing = 'R';
  taken[1][1] = true;

  for (let second = 1; ; second++) {
    const y = head.y + OFFSET[facing].y;
    const x = head.x + OFFSET[facing].x;
    if (y < 1 || y > size || x < 1 || x > size || taken[y][x]) return second;

    head.next = { y, x, next: null };
    head = head.next;
    taken[y][x] = true;
    if (!orchard.pick(y, x)) {
      taken[tail.y][tail.x] = false;
      tail = tail.next;
    }
    if (turns.has(second)) {
      facing = turns.get(second) === 'D' ? RIGHT_OF[facing] : LEFT_OF[facing];
    }
  }
}

console.log(solution(fs.readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/)));
