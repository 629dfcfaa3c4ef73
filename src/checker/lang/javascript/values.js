// Loaded with probe.js. Before each line it writes down which of the program's variables have changed.
'use strict';

const fs = require('fs');
const { words, write } = require('./probe.js');

const side = Number(process.env.FLOODSTEP_SIDE ?? -1);
// A grid in one array may leave room between its rows.
const LONGEST_FLAT_ROW = 128;
const printed = [0, 0];
/** @type {string[]} */
const scalars = [];
/** @type {{ writes: number, rows: unknown[][] }[]} */
const grids = [];
// How many lines have run that may have changed a grid or printed, and whether the last was one.
let writes = 0;
let mayHaveWritten = 0;

/**
 * A variable that has not been declared yet throws.
 * @type {(read: () => unknown) => unknown}
 */
function valueOf(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** @type {(value: unknown) => ArrayLike<unknown>} */
function listOf(value) {
  const isList = Array.isArray(value) || typeof value === 'string' || ArrayBuffer.isView(value);
  return isList ? /** @type {ArrayLike<unknown>} */ (value) : [];
}

/** @returns {void} */
function noteOutput() {
  printed.forEach((known, stream) => {
    printed[stream] = fs.fstatSync(stream + 1).size;
    if (printed[stream] !== known) write(`>${stream} ${printed[stream]}`);
  });
}

const values = {
  /** @type {(look: number, mayWrite: number) => boolean} */
  at(look, mayWrite) {
    if (side < 0) return true;
    if (mayHaveWritten) noteOutput();
    writes += mayHaveWritten;
    mayHaveWritten = mayWrite;
    write(`@${look}`);
    return true;
  },

  /** @type {(slot: number, read: () => unknown) => boolean} */
  scalar(slot, read) {
    if (side < 0) return true;
    const seen = words(valueOf(read), 0).join(' ');
    if (seen !== scalars[slot]) write(`=${slot} ${seen}`);
    scalars[slot] = seen;
    return true;
  },

  /** @type {(slot: number, read: () => unknown, indices: number) => boolean} */
  grid(slot, read, indices) {
    if (side < 0 || grids[slot]?.writes === writes) return true;
    const known = grids[slot]?.rows ?? [];
    const [rows, height, width] = indices === 1 ? [[valueOf(read)], 1, side * LONGEST_FLAT_ROW] : [listOf(valueOf(read)), side, side];
    for (let first = 0; first < height; first++) {
      const row = listOf(rows[first]);
      const old = (known[first] = known[first] ?? []);
      for (let second = 0; second < Math.min(width, Math.max(row.length, old.length)); second++) {
        if (Object.is(row[second], old[second])) continue;
        old[second] = row[second];
        write(`#${slot} ${first} ${second} ${(typeof old[second] !== 'object' && words(old[second], 0)[0]) || 'u0'}`);
      }
    }
    grids[slot] = { writes, rows: known };
    return true;
  },
};

Object.assign(globalThis, { _floodstep_values: values });
