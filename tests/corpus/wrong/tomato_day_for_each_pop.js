const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [m, n] = lines.shift().split(' ').map(Number);
const box = lines.map((line) => line.trim().split(' ').map(Number));
const dx = [0, 0, -1, 1];
const dy = [-1, 1, 0, 0];

const queue = [];
for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++) {
    if (box[i][j] === 1) queue.push([i, j]);
  }
}

let head = 0;
let days = -1;
while (head < queue.length) {
  const [x, y] = queue[head++];
  days++;
  for (let k = 0; k < 4; k++) {
    const nx = x + dx[k];
    const ny = y + dy[k];
    if (nx >= 0 && nx < n && ny >= 0 && ny < m && box[nx][ny] === 0) {
      box[nx][ny] = 1;
      queue.push([nx, ny]);
    }
  }
}
console.log(box.some((row) => row.includes(0)) ? -1 : days);
