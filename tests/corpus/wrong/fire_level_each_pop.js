const rows = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [R, C] = rows.shift().split(' ').map(Number);
const maze = rows.map((s) => Array.from(s.trim()));
const moves = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const fires = [];
const queue = [];
for (let r = 0; r < R; r++) {
  for (let c = 0; c < C; c++) {
    if (maze[r][c] === 'F') fires.push({ r, c });
    else if (maze[r][c] === 'J') queue.push({ r, c, time: 0 });
  }
}

function bfs() {
  let fireIdx = 0;
  let idx = 0;
  while (idx < queue.length) {
    const cur = queue[idx++];
    const fireEnd = fires.length;
    while (fireIdx < fireEnd) {
      const f = fires[fireIdx++];
      for (const [dr, dc] of moves) {
        const r = f.r + dr;
        const c = f.c + dc;
        if (r >= 0 && r < R && maze[r][c] === '.') {
          maze[r][c] = 'F';
          fires.push({ r, c });
        }
      }
    }
    for (const [dr, dc] of moves) {
      const r = cur.r + dr;
      const c = cur.c + dc;
      if (r < 0 || c < 0 || r >= R || c >= C) return cur.time + 1;
      if (maze[r][c] === '.') {
        maze[r][c] = 'J';
        queue.push({ r, c, time: cur.time + 1 });
      }
    }
  }
  return 'IMPOSSIBLE';
}

console.log(bfs());
