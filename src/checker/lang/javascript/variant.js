// Runs the changed JavaScript program that this run has been handed, and ends it if its loops go round too often.
'use strict';

const orders = require('fs').readFileSync('floodstep-orders.txt', 'utf8');
const headEnd = orders.indexOf('\n');
let roundsLeft = Number(orders.slice(0, headEnd).split(' ')[1]);

/** @returns {void} */
function countRound() {
  if (--roundsLeft < 0) process.exit(1);
}

const code = orders.slice(headEnd + 1).replace(/^#!.*/, '');
new Function('require', 'module', '__dirname', 'floodstep_round', code)(require, require.main, '.', countRound);
