// Runs a JavaScript program once for each line that it is sent, so that Node starts only once. Each run has a context of
// its own, with the few parts of Node that solutions use. One that needs more fails here, and then gets a real process.
//
// Usage: warm.js PROGRAM INPUT OUTPUT ERRORS
'use strict';

const fs = require('fs');
const path = require('path');
const readline = require('readline');
const { Buffer } = require('buffer');
const { Console } = require('console');
const { Readable, Writable } = require('stream');
const { setImmediate } = require('timers');
const vm = require('vm');

const [programPath, inputPath, outputPath] = process.argv.slice(2);
const code = fs.readFileSync(programPath, 'utf8').replace(/^#!.*/, '');
const script = new vm.Script(`(function (require, module, exports, __dirname, __filename) {${code}\n})`);

/** @type {number | undefined} The first way in which the run has ended. */
let status;

/** @returns {void} */
function fail() {
  status ??= 1;
}

/**
 * Stands in for process.exit. Nothing that the program prints afterwards counts.
 * @param {number} [given]
 * @returns {never}
 */
function exit(given) {
  status ??= given ?? 0;
  throw new Error('exit');
}

/**
 * @param {string | number} file
 * @param {Parameters<typeof fs.readFileSync>[1]} options
 * @returns {string | Buffer}
 */
function readFileSync(file, options) {
  return fs.readFileSync(file === 0 || file === '/dev/stdin' ? inputPath : file, options);
}

/**
 * @param {(chunk: Buffer) => void} take
 * @returns {Writable}
 */
function streamTo(take) {
  return new Writable({
    write(chunk, _encoding, done) {
      if (status === undefined) take(chunk);
      done();
    },
  });
}

/** @returns {Promise<Buffer>} What the program prints. */
async function run() {
  /** @type {Buffer[]} */
  const printed = [];
  const stdin = Object.assign(Readable.from([fs.readFileSync(inputPath)], { objectMode: false }), { fd: 0 });
  const [stdout, stderr] = [streamTo((chunk) => printed.push(chunk)), streamTo(() => {})];
  const { platform, env, cwd } = process;
  const own = { stdin, stdout, stderr, exit, platform, env: { ...env }, cwd, argv: ['node', programPath] };
  // A program that sets `exitCode` must not pass unnoticed.
  const ownProcess = new Proxy(own, { set: () => exit(1) });
  /** @type {Record<string, object>} */
  const modules = { fs: { readFileSync }, readline: { ...readline }, path: { ...path }, process: ownProcess };
  const module = { exports: {} };
  /** @type {(name: string) => object} */
  const load = (name) => modules[name.replace('node:', '')] ?? exit(1);
  try {
    const main = script.runInNewContext({ console: new Console(stdout, stderr), process: ownProcess });
    main(Object.assign(load, { main: module }), module, module.exports, path.dirname(programPath), programPath);
  } catch {
    fail();
  }
  // The program has no timers, so once its input has been handed over, nothing is left to happen.
  await new Promise(setImmediate);
  return Buffer.concat(printed);
}

/** @returns {Promise<void>} */
async function serve() {
  process.on('uncaughtException', fail).on('unhandledRejection', fail);
  for (const request = Buffer.alloc(1); fs.readSync(0, request) > 0; status = undefined) {
    fs.writeSync(1, 'started\n');
    const before = process.cpuUsage();
    fs.writeFileSync(outputPath, await run());
    const { user, system } = process.cpuUsage(before);
    fs.writeSync(1, `ended ${user + system} ${status ?? 0}\n`);
  }
}

serve();
