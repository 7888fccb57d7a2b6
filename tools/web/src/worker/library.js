// Calling the public C API: strings, arrays, results and errors.
import instantiate from 'puzzlesat-core';

const download = await fetch(new URL('core.wasm', import.meta.url));
export const core = await instantiate({ wasmBinary: await download.arrayBuffer() });

/** Where psat_error has its message. */
const MESSAGE_OFFSET = 24;

/** @typedef {number | bigint | string | ArrayBufferView | null} Argument */

/** A context, and all that is to be released with it. */
export class Session {
  /** @type {(() => void)[]} */
  #releases = [];
  #context = this.own(core._psat_context_new(), 'context_delete');

  /** @param {number} pointer @param {string} release */
  own(pointer, release) {
    this.#releases.push(() => core[`_psat_${release}`](pointer));
    return pointer;
  }

  /** @param {Argument} value @returns {number | bigint} */
  pass(value) {
    if (typeof value === 'string') return this.pass(new TextEncoder().encode(`${value}\0`));
    if (!ArrayBuffer.isView(value)) return value ?? 0;
    const pointer = this.own(core._malloc(value.byteLength + 1), 'free');
    if (!pointer) throw new Error('out of memory');
    core.HEAPU8.set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), pointer);
    return pointer;
  }

  /** @param {(...values: number[]) => number | void} callback Of two arguments, as all ours are. */
  callback(callback, signature = 'iii') {
    const pointer = core.addFunction(callback, signature);
    this.#releases.push(() => core.removeFunction(pointer));
    return pointer;
  }

  /** Calls psat_NAME with the context first. @param {string} name @param {Argument[]} values */
  ask(name, ...values) {
    return core[`_psat_${name}`](this.#context, ...values.map((value) => this.pass(value)));
  }

  /** The same for a call that gives a status. @param {string} name @param {Argument[]} values */
  call(name, ...values) {
    if (this.ask(name, ...values)) throw new Error(core.UTF8ToString(this.ask('context_error') + MESSAGE_OFFSET));
  }

  /**
   * The same for one whose last argument gets a handle.
   * @param {string} release @param {string} name @param {Argument[]} values @returns {number}
   */
  make(release, name, ...values) {
    const place = Number(this.pass(new Int32Array(1)));
    this.call(name, ...values, place);
    return this.own(core.HEAPU32[place >> 2], release);
  }

  /** @param {string} line */
  parse(line) {
    return this.make('board_delete', 'parse', line, null);
  }

  /**
   * What a job prints. The page gets its news meanwhile.
   * @param {string} name @param {number} puzzle @param {string | null} operand @param {string[]} options
   * @returns {string}
   */
  text(name, puzzle, operand, options) {
    const words = Int32Array.of(...options.map((word) => Number(this.pass(word))), 0);
    const place = Number(this.pass(new Int32Array(2)));
    this.ask('set_listener', this.callback((news) => postMessage({ news: JSON.parse(core.UTF8ToString(news)) }), 'vii'), 0);
    this.call('run_job', name, puzzle, operand, words, place, place + 4);
    return core.UTF8ToString(this.own(core.HEAPU32[place >> 2], 'free'));
  }

  /**
   * The record of a job.
   * @param {string} name @param {number} puzzle @param {string | null} operand @param {string[]} options
   */
  job(name, puzzle, operand, options) {
    return JSON.parse(this.text(name, puzzle, operand, ['json', ...options]));
  }

  close() {
    for (const release of this.#releases.reverse()) release();
  }
}
