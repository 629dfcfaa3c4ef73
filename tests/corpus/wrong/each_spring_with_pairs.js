const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [R, C] = lines[0].split(' ').map(Number);
const map = lines.slice(1).map(s => s.trim().split(''));
const dirs = [[0,1],[1,0],[0,-1],[-1,0]];
const water = Array.from({length: R}, () => Array(C).fill(Infinity));
const dist = Array.from({length: R}, () => Array(C).fill(-1));
function flood(i, j) {
  const q = [[i, j]];
  water[i][j] = 0;
  while (q.length) {
    const [y, x] = q.shift();
    for (const [dy, dx] of dirs) {
      const ny = y + dy, nx = x + dx;
      if (ny < 0 || nx < 0 || ny >= R || nx >= C) continue;
      if (map[ny][nx] === 'X' || map[ny][nx] === 'D') continue;
      if (water[ny][nx] !== Infinity) continue;
      water[ny][nx] = water[y][x] + 1;
      q.push([ny, nx]);
    }
  }
}
let s, d;
map.forEach((row, i) => row.forEach((ch, j) => {
  if (ch === '*') flood(i, j);
  if (ch === 'S') s = [i, j];
  if (ch === 'D') d = [i, j];
}));
const q = [s];
dist[s[0]][s[1]] = 0;
while (q.length) {
  const [y, x] = q.shift();
  for (const [dy, dx] of dirs) {
    const ny = y + dy, nx = x + dx;
    if (ny < 0 || nx < 0 || ny >= R || nx >= C) continue;
    if (map[ny][nx] === 'X' || dist[ny][nx] >= 0) continue;
    if (water[ny][nx] <= dist[y][x] + 1) continue;
    dist[ny][nx] = dist[y][x] + 1;
    q.push([ny, nx]);
  }
}
console.log(dist[d[0]][d[1]] < 0 ? 'KAKTUS' : dist[d[0]][d[1]]);
