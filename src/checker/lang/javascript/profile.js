// Loaded before a rewritten JavaScript program. It writes for each line: its number, how often it has begun, and its
// nanoseconds.
'use strict';

const { performance } = require('perf_hooks');

const MOST_LINES = 1 << 16;
const [counts, milliseconds] = [new Float64Array(MOST_LINES), new Float64Array(MOST_LINES)];
let [current, since] = [0, 0];

/**
 * @param {number} line
 * @returns {boolean}
 */
function at(line) {
  const now = performance.now();
  milliseconds[current] += now - since;
  current = line < MOST_LINES ? line : 0;
  counts[current]++;
  since = now;
  return true;
}

process.on('exit', () => {
  const lines = Array.from(counts, (count, line) => (count ? `${line} ${count} ${Math.round(milliseconds[line] * 1e6)}\n` : ''));
  require('fs').writeFileSync(String(process.env.FLOODSTEP_LOG), lines.join(''));
});
Object.assign(globalThis, { _floodstep_at: at });
