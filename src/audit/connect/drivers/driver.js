// Calls one function of a JavaScript source for puzzlesat. It is used as driver.py is.
'use strict';

/**
 * What differs between node and a browser.
 * @typedef {object} Host
 * @property {string} text The source.
 * @property {(code: string) => () => any} compile Throws at a syntax error.
 * @property {(text: string) => void} print
 * @property {(text: string) => void} complain
 * @property {(...values: unknown[]) => string} format As console.log does.
 * @property {(name: string) => unknown} require
 */

const DECLARATION = /^(?:async\s+)?(function\b\s*\*?|class\b|const\b|let\b|var\b)\s*([\w$]*)/;
const FUNCTION_VALUE = /^[^=]*=\s*(?:async\s*)?(?:function\b|class\b|(?:\([^)]*\)|[\w$]+)\s*=>)/;
const SIZE_NAME = /^_*(n|size|dim|(board|grid)_?size|(n|num)?_?queens)$/i;

/**
 * The top-level statements: each is the fewest lines that compile.
 * @param {Host} host
 */
function readStatements(host) {
  const text = host.text.replace(/^\uFEFF?(#!.*)?/, '')
    .replace(/^export\s+(default\s+)?(\{[^}\n]*\}.*)?/gm, '')
    .replace(/^import\s+(?:\*\s+as\s+)?(.+?)\s+from\s+(['"].+['"])/gm, 'const $1 = require($2)');
  host.compile(text);
  const lines = text.split('\n');
  const statements = [];
  for (let first = 0, last = 1; last <= lines.length; last++) {
    const code = lines.slice(first, last).join('\n');
    try {
      if (/^\s*([.?:+&|]|else\b)/.test(lines[last] || '')) continue;
      const bare = code.replace(/^(\s|\/\/.*|\/\*[^]*?\*\/)*/, '');
      const [, keyword = '', name = ''] = DECLARATION.exec(bare) || [];
      const isFunction = /^(function|class)/.test(keyword) || (!!name && FUNCTION_VALUE.test(bare));
      host.compile(code);
      statements.push({ code, bare, keyword, name, isFunction });
      first = last;
    } catch {
      continue;
    }
  }
  return statements;
}

/**
 * The source without its demonstration, as one function in which each line keeps its number.
 * Under the contract, only what calls its own functions from the top is taken for that.
 * @param {Host} host @param {boolean} isContract
 */
function prepare(host, isContract) {
  const statements = readStatements(host);
  const own = statements.filter((each) => each.isFunction).map((each) => each.name);
  const callsOwn = new RegExp(`(^|[^\\w$])(${own.join('|').replace(/\$/g, '\\$')})\\s*\\(`);
  const body = statements.map(({ code, bare, keyword, name, isFunction }) => {
    const blank = code.replace(/.+/g, '');
    if (isFunction) return `;${code}\n`;
    if (isContract && (keyword || !callsOwn.test(bare))) return `;try {${code.slice(0, -bare.length)}${bare.replace(/^(const|let)\b/, 'var')}\n} catch {}`;
    if (SIZE_NAME.test(name)) return `;var ${name} = $size;${blank}\n`;
    if (!/^[\w$]+\.prototype\./.test(bare) && (!keyword || callsOwn.test(bare))) return `${blank}\n`;
    const kept = code.slice(0, -bare.length) + bare.replace(/^(const|let)\b/, 'var');
    return `;try {${kept}\n} catch (error) { if (Object(error).code === 'MODULE_NOT_FOUND') throw error; }`;
  }).join('');
  const run = host.compile(`($size, $given) => { with ($given) return (() => {${body};return [${own}]; })(); }`)();
  const runs = statements.some((each) => !each.isFunction && /\(/.test(each.bare.replace(/require\(/g, '')));
  return { own, run, runs, globals: new Set(Object.keys(globalThis)) };
}

/** @type {WeakMap<Host, ReturnType<typeof prepare>[]>} */
const prepared = new WeakMap();

/** @param {Host} host @param {boolean} isContract */
function sourceOf(host, isContract) {
  const both = prepared.get(host) || [];
  prepared.set(host, both);
  return (both[Number(isContract)] ??= prepare(host, isContract));
}

/**
 * Its functions and classes afresh, with our size in any variable for the size.
 * @param {Host} host @param {number} size @returns {Map<string, any>}
 */
function load(host, size) {
  const source = sourceOf(host, !size);
  for (const name of Object.keys(globalThis)) if (!source.globals.has(name)) Reflect.deleteProperty(globalThis, name);
  let isLoaded = false;
  /** @param {string} text */
  const print = (text) => isLoaded && host.print(text);
  /** @param {unknown[]} values */
  const log = (...values) => print(`${host.format(...values)}\n`);
  const found = source.run(size, {
    console: { ...console, log, info: log }, module: { exports: {} }, exports: {}, require: host.require,
    process: { stdout: { write: print }, argv: [], hrtime: globalThis.process?.hrtime },
  });
  isLoaded = true;
  return new Map(source.own.map((name, place) => [name, found[place]]));
}

/** @param {any} value @returns {any} */
function plain(value) {
  return typeof value === 'object' && value && value[Symbol.iterator] ? Array.from(value, plain) : value;
}

/**
 * What it returns, and then the arguments and the fields that it has changed.
 * @param {Host} host @param {number} size @param {string} name @param {unknown[]} first @param {unknown[]} rest
 */
function call(host, size, name, first, rest) {
  const [outer, method] = name.split('.');
  const found = load(host, size).get(outer);
  if (!found) throw new ReferenceError(`there is no function ${outer}`);
  const instance = !method ? undefined : found[method] ? found : new found(...first);
  const watch = () => Object.entries({ ...Object.fromEntries([...first, ...rest].map((each, place) => [`argument ${place + 1}`, each])), ...instance })
    .filter(([, value]) => typeof value === 'number' || Array.isArray(value));
  const before = new Map(size && method !== outer ? watch().map(([key, value]) => [key, JSON.stringify(value)]) : []);
  const result = plain(method === outer ? null : method ? instance[method](...rest) : found(...rest)) ?? null;
  // Unless it has said that it succeeded, a flat list may hold a dead end.
  const changed = size ? watch().filter(([key, value]) => JSON.stringify(value) !== before.get(key) && (result || typeof value[0] !== 'number')) : [];
  return { return: result, ...Object.fromEntries(changed) };
}

/**
 * Gives the exit status.
 * @param {Host} host @param {[number, string, unknown[], unknown[]] | [number] | []} request
 */
function answer(host, request) {
  try {
    const values = request.length === 4 ? call(host, ...request) : load(host, request[0] ?? 8) && { runs: sourceOf(host, request[0] === 0).runs };
    host.print(`\n\x1d${JSON.stringify(values, (_, each) => (typeof each === 'bigint' ? Number(each) : each))}\n`);
    return 0;
  } catch (error) {
    host.complain(`${Object(error).stack || `Error: ${error}\n    at ${request[1]}`}\n`);
    return 1;
  }
}

/** @param {string[]} words */
function serve([sourcePath, requestPath, cue]) {
  const fs = require('node:fs');
  const vm = require('node:vm');
  /** @param {number} descriptor @param {string} text */
  const write = (descriptor, text) => {
    for (let rest = Buffer.from(text); rest.length;) rest = rest.subarray(fs.writeSync(descriptor, rest));
  };
  /** @type {Host} */
  const host = {
    text: fs.readFileSync(sourcePath, 'utf8'),
    compile: (code) => vm.Script.prototype.runInThisContext.bind(new vm.Script(code, { filename: sourcePath })),
    print: (text) => write(1, text),
    complain: (text) => write(2, text),
    format: (...values) => require('node:util').formatWithOptions({ maxArrayLength: null, depth: null }, ...values),
    require: require('node:module').createRequire(require('node:path').resolve(sourcePath)),
  };
  while (fs.readSync(Number(cue), Buffer.alloc(1), 0, 1, null)) {
    const start = process.cpuUsage();
    const status = answer(host, JSON.parse(fs.readFileSync(requestPath, 'utf8')));
    write(1, `\x1e${status} ${process.cpuUsage(start).user}\n`);
  }
}

module.exports = { answer };
if (globalThis.process) serve(process.argv.slice(2));
