// Calls one function of a JavaScript source for puzzlesat. It is used as driver.py is.
/* eslint-env node */
/* global globalThis */
'use strict';
const fs = require('fs');
const path = require('path');
const util = require('util');
const vm = require('vm');
const { createRequire } = require('module');

const [sourcePath, requestPath, cue] = process.argv.slice(2);
const DECLARATION = /^(?:async\s+)?(function\b\s*\*?|class\b|const\b|let\b|var\b)\s*([\w$]*)/;
const FUNCTION_VALUE = /^[^=]*=\s*(?:async\s*)?(?:function\b|class\b|(?:\([^)]*\)|[\w$]+)\s*=>)/;
const SIZE_NAME = /^_*(n|size|dim|(board|grid)_?size|(n|num)?_?queens)$/i;

/** @param {number} descriptor @param {string} text */
function write(descriptor, text) {
  for (let rest = Buffer.from(text); rest.length;) rest = rest.subarray(fs.writeSync(descriptor, rest));
}

/** @param {string} text @param {number} line */
function compile(text, line) {
  return new vm.Script(text, { filename: sourcePath, lineOffset: line });
}

/** The top-level statements: each is the fewest lines that compile. */
function readStatements() {
  const text = fs.readFileSync(sourcePath, 'utf8').replace(/^\uFEFF?(#!.*)?/, '')
    .replace(/^export\s+(default\s+)?(\{[^}\n]*\}.*)?/gm, '')
    .replace(/^import\s+(?:\*\s+as\s+)?(.+?)\s+from\s+(['"].+['"])/gm, 'const $1 = require($2)');
  compile(text, 0);
  const lines = text.split('\n');
  const statements = [];
  for (let first = 0, last = 1; last <= lines.length; last++) {
    const code = lines.slice(first, last).join('\n');
    try {
      if (/^\s*([.?:+&|]|else\b)/.test(lines[last] || '')) continue;
      const bare = code.replace(/^(\s|\/\/.*|\/\*[^]*?\*\/)*/, '');
      const [, keyword = '', name = ''] = DECLARATION.exec(bare) || [];
      const isFunction = /^(function|class)/.test(keyword) || (!!name && FUNCTION_VALUE.test(bare));
      statements.push({ script: compile(code, first), bare, keyword, name, isFunction });
      first = last;
    } catch (error) {
      continue;
    }
  }
  const own = statements.filter((each) => each.isFunction).map((each) => each.name);
  const callsOwn = new RegExp(`(^|[^\\w$])(${own.join('|').replace(/\$/g, '\\$')})\\s*\\(`);
  return statements.filter((each) => each.isFunction || /^[\w$]+\.prototype\./.test(each.bare) ||
    (each.keyword && !callsOwn.test(each.bare)));
}

/** @type {ReturnType<typeof readStatements> | undefined} */
let statements;

/**
 * A new context, in which a variable for the size has ours.
 * @param {number} size
 */
function load(size) {
  let isLoaded = false;
  /** @param {string} text */
  const print = (text) => isLoaded && write(1, text);
  /** @param {unknown[]} values */
  const log = (...values) =>
    print(util.formatWithOptions({ maxArrayLength: null, depth: null }, ...values) + '\n');
  const context = vm.createContext({
    console: { ...console, log, info: log }, module: { exports: {} }, exports: {}, performance,
    process: { stdout: { write: print }, argv: [], hrtime: process.hrtime },
    structuredClone: Reflect.get(globalThis, 'structuredClone'),
    require: createRequire(path.resolve(sourcePath)),
  });
  for (const each of statements = statements || readStatements()) {
    try {
      if (SIZE_NAME.test(each.name) && !each.isFunction) context[each.name] = size;
      else each.script.runInContext(context);
    } catch (error) {
      if (Object(error).code === 'MODULE_NOT_FOUND') throw error;
    }
  }
  isLoaded = true;
  return context;
}

/**
 * Those that are needed, or else the first.
 * @param {string} code
 */
function parameters(code) {
  const found = /^(?:async\s+)?([\w$]+)\s*=>|\(([^)]*)\)/.exec(code) || [];
  const list = found[1] || found[2] || '';
  const named = list.split(',').map((each) => each.trim()).filter((each) => /^[\w$]/.test(each));
  const needed = named.filter((each) => !each.includes('='));
  return (needed.length ? needed : named.slice(0, 1)).map((each) => each.split(/[\s=]/)[0]).join();
}

function listFunctions() {
  const context = load(8);
  for (const { name } of (statements || []).filter((each) => each.isFunction)) {
    const found = vm.runInContext(name, context);
    const isClass = /^class\b/.test(String(found));
    const first = parameters(isClass ? String(found).split(/\bconstructor\b/)[1] || '' : String(found));
    if (!isClass) write(1, `${name}\t\t${first}\n`);
    for (const owner of [found.prototype || {}, found])
      for (const [method, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner)))
        if (method !== 'constructor' && typeof value === 'function')
          write(1, `${name}.${method}\t${first}\t${parameters(String(value))}\n`);
  }
}

/** @param {any} value @returns {any} */
function plain(value) {
  return typeof value === 'object' && value && value[Symbol.iterator] ? Array.from(value, plain) : value;
}

/** @param {any} value */
function show(value) {
  const isNested = Array.isArray(value) && /object|string/.test(typeof value[0]);
  /** @param {any} each */
  const line = (each) => typeof each === 'object' ? JSON.stringify(each) : String(each);
  write(1, `\nreturns\n${(isNested ? value : [value]).map(line).join('\n')}\n`);
}

/**
 * @param {number} size @param {string} name
 * @param {unknown[]} first @param {unknown[]} rest @param {number} shown
 */
function call(size, name, first, rest, shown) {
  const context = load(size);
  const [outer, method] = name.split('.');
  const found = vm.runInContext(outer, context);
  const instance = !method ? undefined : found[method] ? found : new found(...first);
  const watch = () => (shown ? Object.values(instance || {}) : [...first, ...rest]).map(plain);
  const before = watch().map((each) => JSON.stringify(each));
  const result = plain(method ? instance[method](...rest) : found(...rest));
  if (result !== undefined && result !== true) return show(result);
  const changed = watch().filter((each, place) => JSON.stringify(each) !== before[place] &&
    (!shown || result || typeof each[0] !== 'number'));
  (shown ? changed.slice(shown - 1, shown) : changed.slice(-1)).forEach(show);
}

while (fs.readSync(Number(cue), Buffer.alloc(1), 0, 1, null)) {
  const [size, name, first, rest, shown] = JSON.parse(fs.readFileSync(requestPath, 'utf8'));
  const start = process.cpuUsage();
  let status = 0;
  try {
    if (size) call(size, name, first, rest, shown);
    else listFunctions();
  } catch (error) {
    status = 1;
    write(2, `${Object(error).stack || `Error: ${error}\n    at ${name}`}\n`);
  }
  write(1, `\x1e${status} ${process.cpuUsage(start).user}\n`);
}
