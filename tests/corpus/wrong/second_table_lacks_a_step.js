const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });
const lines = [];

rl.on('line', (l) => lines.push(l.trim())).on('close', () => {
  const [n, m] = lines[0].split(' ').map((v) => +v);
  const board = lines.slice(1, n + 1).map((l) => [...l]);
  const dx = [1, 0, -1, 0];
  const dy = [0, 1, 0, 1];
  const queue = [];
  let start;

  for (let x = 0; x < n; x++) {
    for (let y = 0; y < m; y++) {
      if (board[x][y] === 'F') queue.push({ x, y, t: 0 });
      else if (board[x][y] === 'J') start = { x, y, t: 0 };
    }
  }
  queue.push(start);

  const isEdge = (x, y) => x === 0 || y === 0 || x === n - 1 || y === m - 1;

  let head = 0;
  let answer = 'IMPOSSIBLE';
  while (head < queue.length) {
    const { x, y, t } = queue[head++];
    if (board[x][y] === 'J' && isEdge(x, y)) {
      answer = `${t + 1}`;
      break;
    }
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
      if (board[nx][ny] !== '.') continue;
      board[nx][ny] = board[x][y];
      queue.push({ x: nx, y: ny, t: t + 1 });
    }
  }
  console.log(answer);
});
