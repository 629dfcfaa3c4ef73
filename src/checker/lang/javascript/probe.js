// Loaded before a rewritten JavaScript program, to write down what its probes see.
// Each line of the log is a probe's number and what it saw.
'use strict';

const fs = require('fs');

const MOST_FIELDS = 8;
const HUGE = 1e15;
const LINES_A_WRITE = 4096;

const file = fs.openSync(String(process.env.FLOODSTEP_LOG), 'w');
let linesLeft = Number(process.env.FLOODSTEP_LOG_LIMIT);
/** @type {string[]} */
const lines = [];

/** @returns {void} */
function flush() {
  fs.writeSync(file, lines.join(''));
  linesLeft -= lines.length;
  lines.length = 0;
}

/**
 * The fields of a value, as `probe/value.rs` reads them.
 * @param {unknown} value
 * @param {number} depth
 * @returns {string[]}
 */
function words(value, depth) {
  // As an index, NaN names no cell.
  if (depth === 0 && Number.isNaN(value)) return [];
  if (typeof value === 'number' || typeof value === 'boolean') {
    const number = Math.trunc(Math.max(-HUGE, Math.min(HUGE, Number(value)))) || 0;
    const kind = typeof value === 'boolean' ? 'b' : number === value ? '' : value === Infinity ? 'i' : 'u';
    return [`${kind}${number}`];
  }
  if (typeof value === 'string') {
    return [value.length === 1 ? `c${value.charCodeAt(0)}` : 'u0'];
  }
  if (depth < 2 && typeof value === 'object' && value !== null) {
    const fields = Array.isArray(value) ? value : Object.values(value);
    if (fields.length <= MOST_FIELDS) return fields.flatMap((field) => words(field, depth + 1));
  }
  return depth > 0 ? ['u0'] : [];
}

/** @type {(line: string) => void} */
function write(line) {
  lines.push(`${line}\n`);
  if (lines.length >= LINES_A_WRITE) flush();
  if (linesLeft <= 0) process.exit(0);
}

// Each probe hands on what it is given, so that the program does what it did before.
const probes = {
  /** @type {<T>(probe: number, value: T) => T} */
  value(probe, value) {
    write(`${probe} ${words(value, 0).join(' ')}`);
    return value;
  },

  /** @type {<T>(probe: number, value: T) => T} */
  truth(probe, value) {
    probes.value(probe, value ? 1 : 0);
    return value;
  },

  /** @type {<T>(probe: number, values: Iterable<T>) => Iterable<T>} */
  *each(probe, values) {
    for (const value of values) yield probes.value(probe, value);
  },

  /**
   * For the callback of `forEach`.
   * @type {<T>(probe: number, callback: (value: T, ...rest: unknown[]) => void) => typeof callback}
   */
  calling(probe, callback) {
    return (value, ...rest) => callback(probes.value(probe, value), ...rest);
  },

  /**
   * For a queue that is made with its first entries in it.
   * @type {<T>(probe: number, values: T) => T}
   */
  filled(probe, values) {
    if (Array.isArray(values)) values.forEach((value) => probes.value(probe, value));
    return values;
  },
};

process.on('exit', flush);
Object.assign(globalThis, { _floodstep: probes });
module.exports = { words, write };
