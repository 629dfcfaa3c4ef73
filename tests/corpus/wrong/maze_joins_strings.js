const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [n, m] = lines[0].split(' ').map(Number);
const g = lines.slice(1).map(l => l.split(''));
const q = [[0, 0]];
while (q.length) {
  const [x, y] = q.shift();
  for (const [dx, dy] of [[1,0],[0,1],[-1,0],[0,-1]]) {
    const nx = x + dx, ny = y + dy;
    if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
    if (g[nx][ny] == 1) {
      g[nx][ny] = g[x][y] + 1;
      q.push([nx, ny]);
    }
  }
}
console.log(g[n-1][m-1]);
