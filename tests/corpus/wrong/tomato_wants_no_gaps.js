const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [m, n] = input[0].split(' ').map(Number);
const farm = input.slice(1).map(s => s.trim().split(' ').map(Number));
let today = [];
farm.forEach((row, i) => row.forEach((v, j) => {
  if (v === 1) today.push({ i, j });
}));
let days = -1;
while (today.length > 0) {
  const tomorrow = [];
  for (const { i, j } of today) {
    [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]].forEach(([a, b]) => {
      if (a >= 0 && a < n && b >= 0 && b < m && farm[a][b] === 0) {
        farm[a][b] = 1;
        tomorrow.push({ i: a, j: b });
      }
    });
  }
  today = tomorrow;
  days++;
}
const allRipe = farm.every(row => row.every(v => v === 1));
console.log(allRipe ? days : -1);
