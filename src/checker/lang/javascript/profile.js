// Loaded before a rewritten JavaScript program. It writes for each timer: its number, how often it has begun, and its
// nanoseconds.
'use strict';

const { performance } = require('perf_hooks');

const MOST_TIMERS = 1 << 16;
const [counts, milliseconds] = [new Float64Array(MOST_TIMERS), new Float64Array(MOST_TIMERS)];
let [current, since] = [0, 0];

/**
 * @param {number} timer
 * @returns {boolean}
 */
function at(timer) {
  const now = performance.now();
  milliseconds[current] += now - since;
  current = timer < MOST_TIMERS ? timer : 0;
  counts[current]++;
  since = now;
  return true;
}

process.on('exit', () => {
  const lines = Array.from(counts, (count, timer) => (count ? `${timer} ${count} ${Math.round(milliseconds[timer] * 1e6)}\n` : ''));
  require('fs').writeFileSync(String(process.env.FLOODSTEP_LOG), lines.join(''));
});
Object.assign(globalThis, { _floodstep_at: at });
