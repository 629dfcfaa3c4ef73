const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);
const maze = input.slice(1).map((line) => line.trim().split('').map(Number));
const visited = Array.from({ length: N }, () => Array(M).fill(false));
const dirs = [[1, 0], [0, 1], [-1, 0], [0, -1]];

function solution() {
  const queue = [[0, 0, 1]];
  visited[0][0] = true;
  while (queue.length) {
    const [y, x, count] = queue.shift();
    if (y === N - 1 && x === M - 1) return count;
    for (const [dy, dx] of dirs) {
      const ny = y + dy;
      const nx = x + dx;
      if (ny < 0 || ny >= N || nx < 0 || nx >= M) continue;
      if (maze[ny][nx] === 0 || visited[ny][nx]) continue;
      visited[ny][nx] = true;
      queue.push([ny, nx, count + 1]);
    }
  }
}

console.log(solution());
