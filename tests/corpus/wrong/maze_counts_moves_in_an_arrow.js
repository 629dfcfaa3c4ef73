const fs = require('fs');
const lines = fs.readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = lines[0].split(' ').map(Number);
const graph = lines.slice(1).map((v) => [...v.trim()].map(Number));

const dx = [0, 1];
const dy = [1, 0];

const bfs = () => {
  const dist = Array.from({ length: n }, () => Array(m).fill(-1));
  const q = [[0, 0]];
  let head = 0;
  dist[0][0] = 0;
  while (head < q.length) {
    const [x, y] = q[head++];
    for (let i = 0; i < dx.length; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx >= n || ny >= m) continue;
      if (graph[nx][ny] === 1 && dist[nx][ny] === -1) {
        dist[nx][ny] = dist[x][y] + 1;
        q.push([nx, ny]);
      }
    }
  }
  return dist[n - 1][m - 1];
};

console.log(bfs());
