const [head, ...board] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [R, C] = head.split(' ').map(Number);
const dx = [0, 0, 1, -1];
const dy = [1, -1, 0, 0];
const table = (value) => Array.from({ length: R }, () => Array(C).fill(value));
const flood = table(Infinity);
const visited = table(false);
const springs = [];
const todo = [];
for (let i = 0; i < R; i++) {
  for (let j = 0; j < C; j++) {
    if (board[i][j] === '*') {
      flood[i][j] = 0;
      springs.push([i, j]);
    } else if (board[i][j] === 'S') {
      visited[i][j] = true;
      todo.push([i, j, 0]);
    }
  }
}
for (const [x, y] of springs) {
  for (let k = 0; k < 4; k++) {
    const nx = x + dx[k];
    const ny = y + dy[k];
    if (board[nx]?.[ny] === '.' && flood[nx][ny] === Infinity) {
      flood[nx][ny] = flood[x][y] + 1;
      springs.push([nx, ny]);
    }
  }
}
let answer = 'KAKTUS';
while (todo.length) {
  const [x, y, t] = todo.pop();
  if (board[x][y] === 'D') {
    answer = t;
    break;
  }
  for (let k = 0; k < 4; k++) {
    const nx = x + dx[k];
    const ny = y + dy[k];
    if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
    if (visited[nx][ny] || board[nx][ny] === 'X' || flood[nx][ny] <= t + 1) continue;
    visited[nx][ny] = true;
    todo.push([nx, ny, t + 1]);
  }
}
console.log(answer);
