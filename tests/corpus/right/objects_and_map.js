const fs = require('fs');

const [, , ...forest] = fs.readFileSync(0).toString().trim().split(/\s+/);
const key = (p) => `${p.x},${p.y}`;
const at = (p) => (forest[p.y] && forest[p.y][p.x]) || 'X';
const neighbours = ({ x, y }) => [{ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 }];

function findAll(symbol) {
  const found = [];
  for (let y = 0; y < forest.length; y++) {
    for (let x = 0; x < forest[y].length; x++) {
      if (forest[y][x] === symbol) found.push({ x, y });
    }
  }
  return found;
}

function bfs(starts, canEnter) {
  const times = new Map(starts.map((p) => [key(p), 0]));
  const queue = [...starts];
  for (let head = 0; head < queue.length; head++) {
    const t = times.get(key(queue[head])) + 1;
    for (const next of neighbours(queue[head])) {
      if (times.has(key(next)) || !canEnter(next, t)) continue;
      times.set(key(next), t);
      queue.push(next);
    }
  }
  return times;
}

const flood = bfs(findAll('*'), (p) => at(p) === '.' || at(p) === 'S');
const walk = bfs(findAll('S'), (p, t) => {
  const limit = flood.get(key(p)) ?? Infinity;
  return at(p) !== 'X' && t < limit;
});
const [den] = findAll('D');
console.log(walk.has(key(den)) ? String(walk.get(key(den))) : 'KAKTUS');
