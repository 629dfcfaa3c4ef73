const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [R, C] = input.shift().split(' ').map(Number);
const map = input.map(v => v.trim());
const dirs = [[0,1],[1,0],[-1,0],[0,-1]];
let waters = [], hogs = [];
const wv = Array.from({length: R}, () => Array(C).fill(false));
const hv = Array.from({length: R}, () => Array(C).fill(false));
for (let i = 0; i < R; i++) for (let j = 0; j < C; j++) {
  if (map[i][j] === '*') { waters.push([i, j]); wv[i][j] = true; }
  if (map[i][j] === 'S') { hogs.push([i, j]); hv[i][j] = true; }
}
function solution() {
  let t = 0;
  while (hogs.length) {
    t++;
    const nw = [];
    waters.forEach(([x, y]) => {
      for (const [a, b] of dirs) {
        const nx = x + a, ny = y + b;
        if (nx < 0 || ny < 0 || nx >= R || ny >= C || wv[nx][ny]) continue;
        if (map[nx][ny] === 'X' || map[nx][ny] === 'D') continue;
        wv[nx][ny] = true;
        map[nx][ny] = '*';
        nw.push([nx, ny]);
      }
    });
    waters = nw;
    const nh = [];
    for (const [x, y] of hogs) for (const [a, b] of dirs) {
      const nx = x + a, ny = y + b;
      if (nx < 0 || ny < 0 || nx >= R || ny >= C || hv[nx][ny]) continue;
      if (map[nx][ny] === 'D') return t;
      if (map[nx][ny] === '.') { hv[nx][ny] = true; nh.push([nx, ny]); }
    }
    hogs = nh;
  }
  return 'KAKTUS';
}
console.log(solution());
