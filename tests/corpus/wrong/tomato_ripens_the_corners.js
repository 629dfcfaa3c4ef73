const rows = require('fs').readFileSync(0, 'utf8').trim().split('\n').map(s => s.split(' ').map(Number));
// The sizes are not needed.
const box = rows.slice(1);
let q = [], idx = 0, last = 0;
box.forEach((row, i) => row.forEach((v, j) => { if (v === 1) q.push({ i, j, day: 0 }); }));
while (idx < q.length) {
  const { i, j, day } = q[idx++];
  last = day;
  for (let a = -1; a <= 1; a++) {
    for (let b = -1; b <= 1; b++) {
      if (box[i + a]?.[j + b] === 0) {
        box[i + a][j + b] = 1;
        q.push({ i: i + a, j: j + b, day: day + 1 });
      }
    }
  }
}
console.log(box.some(r => r.includes(0)) ? -1 : last);
