const fs = require('fs');

class Node {
  constructor(x, y) {
    this.x = x;
    this.y = y;
    this.next = null;
  }
}

fs.readFile('/dev/stdin', 'utf8', (err, data) => {
  if (err) throw err;
  const arr = data.replace(/\r/g, '').split('\n').filter(Boolean).reverse();
  const n = Number(arr.pop());
  const map = Array.from(Array(n + 1), () => '.'.repeat(n + 1).split(''));
  for (let k = Number(arr.pop()); k > 0; k -= 1) {
    const [x, y] = arr.pop().split(' ');
    map[x][y] = '@';
  }
  arr.pop();
  let head = new Node(1, 1);
  let tail = head;
  let [dx, dy, time] = [0, 1, 1];
  map[1][1] = '#';
  for (; ; time += 1) {
    head.next = new Node(head.x + dx, head.y + dy);
    head = head.next;
    const { x, y } = head;
    if (x < 1 || y < 1 || x > n || y > n || map[x][y] === '#') break;
    if (map[x][y] === '.') {
      map[tail.x][tail.y] = '.';
      tail = tail.next;
    }
    map[x][y] = '#';
    /* console.log(map.map((r) => r.join('')).join('\n')); */
    if (arr.length && parseInt(arr[arr.length - 1], 10) === time) {
      [dx, dy] = /D/.test(arr.pop()) ? [dy, -dx] : [-dy, dx];
    }
  }
  console.info(time);
});
