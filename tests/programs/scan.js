// Right. The water has no queue and is found by a scan, and the hedgehog has a list for each level.
const grid = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n').slice(1).map((row) => [...row]);
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const isInside = (r, c) => r >= 0 && c >= 0 && r < grid.length && c < grid[0].length;

function flood() {
  const before = grid.map((row) => [...row]);
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[r].length; c++) {
      if (before[r][c] !== '*') continue;
      for (const [dr, dc] of STEPS) {
        if (isInside(r + dr, c + dc) && '.S'.includes(grid[r + dr][c + dc])) grid[r + dr][c + dc] = '*';
      }
    }
  }
}

function escape() {
  const row = grid.findIndex((cells) => cells.includes('S'));
  let level = [{ r: row, c: grid[row].indexOf('S') }];
  for (let time = 1; level.length > 0; time++) {
    flood();
    const next = [];
    for (const at of level) {
      for (const [dr, dc] of STEPS) {
        const r = at.r + dr, c = at.c + dc;
        if (!isInside(r, c)) continue;
        if (grid[r][c] === 'D') return time;
        if (grid[r][c] !== '.') continue;
        grid[r][c] = 'S';
        next.push({ r, c });
      }
    }
    level = next;
  }
  return 'KAKTUS';
}

console.log(escape());
