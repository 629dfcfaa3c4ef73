const lines = require('fs').readFileSync(0, 'utf8').split('\n');
const [n, m] = lines[0].trim().split(' ').map((v) => parseInt(v, 10));

class Queue {
  constructor(capacity) {
    this.items = new Int32Array(capacity);
    this.front = 0;
    this.back = 0;
  }
  push(value) {
    this.items[this.back++] = value;
  }
  pop() {
    return this.items[this.front++];
  }
  get size() {
    return this.back - this.front;
  }
}

const taken = new Uint8Array(n * m);
const fire = new Queue(n * m);
const man = new Queue(n * m);
for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++) {
    const ch = lines[i + 1][j];
    if (ch !== '.') taken[i * m + j] = 1;
    if (ch === 'F') fire.push(i * m + j);
    if (ch === 'J') man.push(i * m + j);
  }
}

const di = [1, -1, 0, 0];
const dj = [0, 0, 1, -1];

function advance(q) {
  let out = false;
  for (let k = q.size; k > 0; k--) {
    const v = q.pop();
    for (let d = 0; d < 4; d++) {
      const i = Math.floor(v / m) + di[d];
      const j = (v % m) + dj[d];
      if (i < 0 || j < 0 || i >= n || j >= m) {
        out = true;
      } else if (!taken[i * m + j]) {
        taken[i * m + j] = 1;
        q.push(i * m + j);
      }
    }
  }
  return out;
}

let answer = 'IMPOSSIBLE';
for (let minute = 1; man.size > 0; minute++) {
  advance(fire);
  if (advance(man)) {
    answer = minute;
    break;
  }
}
console.log(answer);
