const tokens = require('fs').readFileSync(0, 'utf-8').trim().split(/\s+/);
const N = Number(tokens.shift());
const M = Number(tokens.shift());
const maze = tokens.join('');

class Queue {
  constructor() {
    this.items = {};
    this.front = 0;
    this.rear = 0;
  }
  push(v) {
    this.items[this.rear++] = v;
  }
  pop() {
    const v = this.items[this.front];
    delete this.items[this.front++];
    return v;
  }
  get size() {
    return this.rear - this.front;
  }
}

const dist = Array(N * M).fill(0);
const q = new Queue();
q.push(0);
dist[0] = 1;

while (q.size) {
  const cur = q.pop();
  for (const next of [cur - M, cur + M, cur - 1, cur + 1]) {
    if (next < 0 || next >= N * M) continue;
    if (maze[next] === '1' && !dist[next]) {
      dist[next] = dist[cur] + 1;
      q.push(next);
    }
  }
}

console.log(dist[N * M - 1]);
