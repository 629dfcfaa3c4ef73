const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = lines[0].split(" ").map(Number);
const maze = lines.slice(1);
const visited = new Set();
const queue = [[0, 0, 1]];
let head = 0;
while (head < queue.length) {
  const [x, y, d] = queue[head++];
  if (x === n - 1 && y === m - 1) {
    console.log(d);
    break;
  }
  for (const [dx, dy] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const nx = x + dx;
    const ny = y + dy;
    if (nx < 0 || ny < 0 || nx >= n || ny >= m || maze[nx][ny] === "0") continue;
    if (visited.has([nx, ny])) continue;
    visited.add([nx, ny]);
    queue.push([nx, ny, d + 1]);
  }
}
