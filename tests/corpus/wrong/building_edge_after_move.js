const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let pos = 0;

function grow(grid, cells, mark) {
  const next = [];
  for (const [r, c] of cells) {
    for (const [a, b] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (grid[a] !== undefined && grid[a][b] === '.') {
        grid[a][b] = mark;
        next.push([a, b]);
      }
    }
  }
  return next;
}

function solve() {
  const w = Number(data[pos++]);
  const h = Number(data[pos++]);
  const grid = [];
  let fire = [];
  let me = [];
  for (let r = 0; r < h; r++) {
    grid.push([...data[pos++]]);
    for (let c = 0; c < w; c++) {
      if (grid[r][c] === '*') fire.push([r, c]);
      if (grid[r][c] === '@') me.push([r, c]);
    }
  }
  for (let t = 1; me.length; t++) {
    fire = grow(grid, fire, '*');
    me = grow(grid, me, '@');
    if (me.some(([r, c]) => r === 0 || c === 0 || r === h - 1 || c === w - 1)) return t + 1;
  }
  return 'IMPOSSIBLE';
}

const out = [];
for (let cases = Number(data[pos++]); cases > 0; cases--) out.push(solve());
console.log(out.join('\n'));
