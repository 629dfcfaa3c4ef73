const [m, n, ...box] = require('fs').readFileSync('/dev/stdin', 'utf-8').trim().split(/\s+/).map(Number);

class Queue {
  constructor() {
    this.items = [];
    this.front = 0;
  }
  get size() {
    return this.items.length - this.front;
  }
  enqueue(value) {
    this.items.push(value);
  }
  dequeue() {
    return this.items[this.front++];
  }
}

const ripe = new Queue();
box.forEach((state, idx) => state === 1 && ripe.enqueue(idx));

let answer = 0;
while (ripe.size) {
  const idx = ripe.dequeue();
  answer = box[idx] - 1;
  [idx - m, idx + m, idx - 1, idx + 1].forEach((next) => {
    if (next < 0 || next >= n * m) return;
    if (box[next] !== 0) return;
    box[next] = box[idx] + 1;
    ripe.enqueue(next);
  });
}

console.log(box.includes(0) ? -1 : answer);
