const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [R, C] = input[0].split(' ').map(Number);
const map = input.slice(1).map((v) => v.trim().split(''));
const dirs = [[0, 1], [0, -1], [1, 0], [-1, 0]];

let water = [];
let hedgehog = [];
map.forEach((row, i) => row.forEach((v, j) => {
  if (v === '*') water.push([i, j]);
  if (v === 'S') hedgehog.push([i, j]);
}));

const get = (x, y) => (x >= 0 && y >= 0 && x < R && y < C ? map[x][y] : 'X');

function spreadWater() {
  for (let i = 0; i < water.length; i++) {
    const [x, y] = water[i];
    for (const [dx, dy] of dirs) {
      if (get(x + dx, y + dy) === '.') {
        map[x + dx][y + dy] = '*';
        water.push([x + dx, y + dy]);
      }
    }
  }
}

function solve() {
  let time = 0;
  while (hedgehog.length) {
    time++;
    spreadWater();
    const next = [];
    for (const [x, y] of hedgehog) {
      for (const [dx, dy] of dirs) {
        const v = get(x + dx, y + dy);
        if (v === 'D') return time;
        if (v === '.') {
          map[x + dx][y + dy] = 'S';
          next.push([x + dx, y + dy]);
        }
      }
    }
    hedgehog = next;
  }
  return 'KAKTUS';
}
console.log(String(solve()));
