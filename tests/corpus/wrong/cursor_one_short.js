const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
let T = Number(input[0]);
let p = 1;
while (T--) {
  const [w, h] = input[p].split(' ').map(Number);
  const g = input.slice(p + 1, p + 1 + h).map(s => s.split(''));
  p += h;
  const q = []; let s;
  for (let i = 0; i < h; i++) for (let j = 0; j < w; j++) {
    if (g[i][j] === '*') q.push([i, j, -1]);
    if (g[i][j] === '@') s = [i, j, 0];
  }
  q.push(s);
  let ans = 0;
  for (let k = 0; k < q.length && !ans; k++) {
    const [x, y, t] = q[k];
    for (const [a, b] of [[x+1,y],[x-1,y],[x,y+1],[x,y-1]]) {
      if (a < 0 || b < 0 || a >= h || b >= w) { if (t >= 0) ans = t + 1; }
      else if (g[a][b] === '.') { g[a][b] = '#'; q.push([a, b, t < 0 ? -1 : t + 1]); }
    }
  }
  console.log(ans || 'IMPOSSIBLE');
}
