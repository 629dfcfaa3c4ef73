const input = require('fs').readFileSync(0, 'utf-8').split('\n').map(s => s.trim());
let idx = 0;
const T = +input[idx++];
const out = [];
const D = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function advance(list, g, mark) {
    const next = [];
    list.forEach(([a, b]) => {
        D.forEach(([p, q]) => {
            if (g[a + p] && g[a + p][b + q] === '.') {
                g[a + p][b + q] = mark;
                next.push([a + p, b + q]);
            }
        });
    });
    return next;
}

for (let t = 0; t < T; t++) {
    const [w, h] = input[idx++].split(' ').map(Number);
    const g = [];
    let fires = [], me = [];
    for (let i = 0; i < h; i++) {
        g.push(input[idx++].split(''));
        for (let j = 0; j < w; j++) {
            if (g[i][j] === '*') fires.push([i, j]);
            if (g[i][j] === '@') me.push([i, j]);
        }
    }
    let sec = 1;
    while (me.length > 0) {
        if (me.some(([x, y]) => x === 0 || y === 0 || x === w - 1 || y === h - 1)) break;
        fires = advance(fires, g, '*');
        me = advance(me, g, '@');
        sec++;
    }
    out.push(me.length ? sec : 'IMPOSSIBLE');
}
console.log(out.join('\n'));
