const fs = require("fs");
const filePath = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const [first, ...rest] = fs.readFileSync(filePath).toString().trim().split("\n");
const [n, m] = first.split(" ").map((el) => +el);
const graph = rest.map((el) => el.split("").map(Number));
const visited = new Array(n).fill(new Array(m).fill(false));

const bfs = (sx, sy) => {
  const dx = [-1, 1, 0, 0];
  const dy = [0, 0, -1, 1];
  const queue = [[sx, sy]];
  visited[sx][sy] = true;

  while (queue.length > 0) {
    const [x, y] = queue.shift();
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
      // 벽이 아니고 처음 가는 곳
      if (graph[nx][ny] !== 0 && !visited[nx][ny]) {
        visited[nx][ny] = true;
        graph[nx][ny] = graph[x][y] + 1;
        queue.push([nx, ny]);
      }
    }
  }
  return graph[n - 1][m - 1];
};

console.log(bfs(0, 0));
