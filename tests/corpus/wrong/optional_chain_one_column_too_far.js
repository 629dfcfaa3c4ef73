const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [R, C] = input.shift().split(' ').map(Number);
const map = input.map((v) => v.trim().split(''));
const dir = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const waterTime = Array.from({ length: R }, () => Array(C).fill(null));
const visited = Array.from({ length: R }, () => Array(C).fill(false));
let start, end;
let queue = [];

map.forEach((row, i) => row.forEach((v, j) => {
  if (v === '*') { queue.push([i, j]); waterTime[i][j] = 0; }
  if (v === 'S') start = [i, j];
  if (v === 'D') end = [i, j];
}));

while (queue.length) {
  const [x, y] = queue.shift();
  for (const [dx, dy] of dir) {
    const nx = x + dx, ny = y + dy;
    if (map[nx]?.[ny] !== '.' || waterTime[nx][ny] !== null) continue;
    waterTime[nx][ny] = waterTime[x][y] + 1;
    queue.push([nx, ny]);
  }
}
// console.table(waterTime);

function solution() {
  queue = [[...start, 0]];
  visited[start[0]][start[1]] = true;
  while (queue.length) {
    const [x, y, cnt] = queue.shift();
    if (x === end[0] && y === end[1]) return cnt;
    for (const [dx, dy] of dir) {
      const nx = x + dx, ny = y + dy;
      if (nx < 0 || ny < 0 || nx >= R || ny > C) continue;
      if (visited[nx][ny] || map[nx][ny] === 'X') continue;
      const limit = waterTime[nx][ny] ?? Infinity;
      if (cnt + 1 < limit) {
        visited[nx][ny] = true;
        queue.push([nx, ny, cnt + 1]);
      }
    }
  }
  return 'KAKTUS';
}
console.log(solution());
