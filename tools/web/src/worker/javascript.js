// JavaScript for the audit: by the driver, or as a program with the little of node that it needs.
import { answer } from '../../../../src/audit/connect/drivers/driver.js';

/** Ends the user's code. */
class Exit {
  /** @param {number} status */
  constructor(status) {
    this.status = status;
  }
}

/** @param {unknown[]} values */
const format = (...values) => values.map((each) => (typeof each === 'object' ? JSON.stringify(each) : String(each))).join(' ');

/** @param {string} name */
function refuseModule(name) {
  throw Object.assign(new Error(`Cannot find module '${name}' in a browser`), { code: 'MODULE_NOT_FOUND' });
}

/**
 * What a program finds around it, and what it has left to be done once its input is read.
 * @param {any} order @param {import('../../../../src/audit/connect/drivers/driver.js').Host} host @param {() => void} noteRead
 */
function surroundings(order, host, noteRead) {
  /** @type {Record<string, ((text?: string) => void)[]>} */
  const listeners = { data: [], line: [], end: [], close: [] };
  const lines = order.input.split('\n').filter((/** @type {string} */ line, /** @type {number} */ index, /** @type {string[]} */ all) => line || index + 1 < all.length);
  const nextLine = () => (noteRead(), lines.shift() ?? null);
  /** @type {any} */
  const stream = {
    on: (/** @type {string} */ event, /** @type {() => void} */ listener) => (listeners[event]?.push(listener), noteRead(), stream),
    question: (/** @type {string} */ text, /** @type {(line: string) => void} */ then) => (host.print(text), lines.length && then(nextLine())),
    setEncoding() {}, resume() {}, close() {}, fd: 0,
  };
  /** @type {Record<string, object>} */
  const modules = {
    fs: { readFileSync: (/** @type {unknown} */ path) => (path === 'puzzle.txt' ? order.file : (noteRead(), order.input)) },
    readline: { createInterface: () => stream },
  };
  const module = { exports: {} };
  const log = (/** @type {unknown[]} */ ...values) => host.print(`${format(...values)}\n`);
  const given = {
    console: { ...console, log, info: log, error: (/** @type {unknown[]} */ ...values) => host.complain(`${format(...values)}\n`) },
    module, exports: module.exports, prompt: nextLine,
    require: Object.assign((/** @type {string} */ name) => modules[name.replace('node:', '')] ?? refuseModule(name), { main: module }),
    process: {
      argv: ['node', 'solver.js', ...('argument' in order ? [order.argument] : [])], stdin: stream, stdout: { write: host.print },
      exit(status = 0) { throw new Exit(status); },
    },
  };
  function finish() {
    for (const listener of listeners.data) listener(order.input);
    for (const line of [...lines]) for (const listener of listeners.line) listener(line);
    for (const listener of [...listeners.end, ...listeners.close]) listener();
  }
  return { given, finish };
}

/** @param {any} order @param {import('../../../../src/audit/connect/drivers/driver.js').Host} host @param {() => void} noteRead */
function runProgram(order, host, noteRead) {
  const { given, finish } = surroundings(order, host, noteRead);
  try {
    host.compile(`(${Object.keys(given)}) => { {${order.program.replace(/^#!.*/, '')}\n} }`)()(...Object.values(given));
    finish();
    return 0;
  } catch (error) {
    if (error instanceof Exit) return error.status;
    host.complain(`${Object(error).stack ?? `Error: ${error}\n    at the top`}\n`);
    return 1;
  }
}

/**
 * A syntax error has its line only once it is reported, and not in its stack.
 * @param {string} code @param {string} file
 */
function checkSyntax(code, file) {
  const LINES_OF_THE_WRAPPER = 2;
  try {
    new Function(code);
  } catch (error) {
    addEventListener('error', (event) => {
      const line = Math.min(Math.max(event.lineno - LINES_OF_THE_WRAPPER, 1), code.trimEnd().split('\n').length);
      event.preventDefault();
      Object(error).stack = `${error}\n    at ${file}:${line}:1`;
    }, { once: true });
    reportError(error);
    throw error;
  }
}

/** @param {string} file @param {string} text @returns {(order: string) => string} */
export function javascript(file, text) {
  let reply = { output: '', errors: '', stopped: '', read_input: false };
  let most = 0;
  /** @type {import('../../../../src/audit/connect/drivers/driver.js').Host} */
  const host = {
    text, format, require: refuseModule,
    compile(code) {
      checkSyntax(code, file);
      return () => globalThis.eval(`${code}\n//# sourceURL=${file}`);
    },
    print(more) {
      reply.output += more;
      if (reply.output.length <= most) return;
      reply.stopped = 'output';
      throw new Exit(1);
    },
    // Only V8 starts a stack with the error and has "at" in its lines; our own lines are no help.
    complain: (more) => void (reply.errors += more.replace(/^.*worker\.js.*\n/gm, '').replace(/^(.*)@(?=.*:\d+:\d+$)/gm, '    at $1 ')),
  };
  return (line) => {
    const order = JSON.parse(line);
    const start = performance.now();
    reply = { output: '', errors: '', stopped: '', read_input: false };
    most = order.most_output;
    const status = order.request ? answer(host, JSON.parse(order.request)) : runProgram(order, host, () => (reply.read_input = true));
    const wellFormed = (/** @type {string} */ each) => new TextDecoder().decode(new TextEncoder().encode(each));
    return JSON.stringify({ ...reply, output: wellFormed(reply.output), errors: wellFormed(reply.errors), status, seconds: (performance.now() - start) / 1000 });
  };
}
