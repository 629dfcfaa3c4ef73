const fs = require('fs');
const data = fs.readFileSync('/dev/stdin').toString().trim().split('\n');
const [r, c] = data[0].split(' ').map(v => +v);
const map = data.slice(1);
const wet = [...Array(r)].map(() => Array(c).fill(0));
const been = [...Array(r)].map(() => Array(c).fill(0));
const move = [[-1, 0], [1, 0], [0, -1], [0, 1]];
let waters = [], hogs = [];
for (let i = 0; i < r; i++)
  for (let j = 0; j < c; j++) {
    if (map[i][j] == '*') waters.push([i, j]);
    if (map[i][j] == 'S') { hogs.push([i, j]); been[i][j] = 1; }
  }
let answer = 'KAKTUS';
outer: for (let t = 1; hogs.length; t++) {
  let len = waters.length;
  while (len--) {
    const [y, x] = waters.shift();
    for (const m of move) {
      const ny = y + m[0], nx = x + m[1];
      if (map[ny] && (map[ny][nx] == '.' || map[ny][nx] == 'S') && !wet[ny][nx]) {
        wet[ny][nx] = 1;
        map[ny][nx] = '*';
        waters.push([ny, nx]);
      }
    }
  }
  len = hogs.length;
  while (len--) {
    const [y, x] = hogs.shift();
    for (const m of move) {
      const ny = y + m[0], nx = x + m[1];
      if (!map[ny]) continue;
      if (map[ny][nx] == 'D') { answer = t; break outer; }
      if (map[ny][nx] == '.' && !been[ny][nx]) {
        been[ny][nx] = 1;
        hogs.push([ny, nx]);
      }
    }
  }
}
console.log(answer);
