const text = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [R, C] = text[0].split(' ').map(Number);
const first = text.slice(1).map((line) => line.trim().split(''));
const DIRS = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const inside = (r, c) => r >= 0 && c >= 0 && r < R && c < C;

function forestAt(time) {
  let grid = first;
  for (let t = 0; t < time; t++) {
    const copy = JSON.parse(JSON.stringify(grid));
    for (let r = 0; r < R; r++) {
      for (let c = 0; c < C; c++) {
        if (grid[r][c] !== '*') continue;
        for (const [dr, dc] of DIRS) {
          if (inside(r + dr, c + dc) && grid[r + dr][c + dc] === '.') copy[r + dr][c + dc] = '*';
        }
      }
    }
    grid = copy;
  }
  return grid;
}

function search() {
  const startRow = first.findIndex((row) => row.includes('S'));
  const queue = [[startRow, first[startRow].indexOf('S'), 0]];
  const seen = first.map((row) => row.map(() => false));
  while (queue.length) {
    const [r, c, time] = queue.shift();
    const grid = forestAt(time + 1);
    for (const [dr, dc] of DIRS) {
      const nr = r + dr;
      const nc = c + dc;
      if (!inside(nr, nc) || seen[nr][nc]) continue;
      if (grid[nr][nc] === 'D') return time + 1;
      if (grid[nr][nc] !== '.') continue;
      seen[nr][nc] = true;
      queue.push([nr, nc, time + 1]);
    }
  }
  return 'KAKTUS';
}

console.log(search());
