const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [R, C] = input[0].split(' ').map(Number);
const map = input.slice(1).map((line) => line.trim().split(''));
const dir = [[0, 1], [1, 0], [0, -1], [-1, 0]];

const water = [];
const hedgehog = [];
map.forEach((row, y) => {
  row.forEach((ch, x) => {
    if (ch === '*') water.push([y, x]);
    if (ch === 'S') hedgehog.push([y, x]);
  });
});

const inRange = (y, x) => y >= 0 && y < R && x >= 0 && x < C;

function solution() {
  let time = 0;
  while (hedgehog.length > 0) {
    const waterCount = water.length;
    for (let i = 0; i < waterCount; i++) {
      const [y, x] = water.shift();
      for (const [dy, dx] of dir) {
        if (inRange(y + dy, x + dx) && map[y + dy][x + dx] === '.') {
          map[y + dy][x + dx] = '*';
          water.push([y + dy, x + dx]);
        }
      }
    }
    const count = hedgehog.length;
    for (let i = 0; i < count; i++) {
      const [y, x] = hedgehog.shift();
      for (const [dy, dx] of dir) {
        const ny = y + dy;
        const nx = x + dx;
        if (!inRange(ny, nx)) continue;
        if (map[ny][nx] === 'D') return time + 1;
        if (map[ny][nx] !== '.') continue;
        map[ny][nx] = 'S';
        hedgehog.push([ny, nx]);
      }
    }
    time++;
  }
  return 'KAKTUS';
}

console.log(solution());
