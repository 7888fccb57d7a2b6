// What the page can ask for. A puzzle comes in its one-line form.
import { LARGEST_DRAWN } from '../../../../src/jobs/output/walk/board.js';
import { javascript } from './javascript.js';
import { Session, core } from './library.js';
import { python } from './python.js';

export { Session };

/**
 * @typedef {import('../../../../src/jobs/output/walk/board.js').Board} Board
 * @typedef {object} Puzzle
 * @property {string} line
 * @property {string} kind
 * @property {Board | null} board Null if it is too large to draw.
 * @property {number} stars
 * @property {boolean} allowsRepeats
 * @property {string[]} encodings
 * @property {string} reading How it was read, if it was.
 */

const MOST_PUZZLES = 1000;

/** @param {number} handle @returns {number[]} */
function cellsOf(handle) {
  const start = core._psat_board_cells(handle);
  return [...core.HEAPU8.subarray(start, start + core._psat_board_width(handle) * core._psat_board_height(handle))];
}

/** @param {number} handle */
const isDrawn = (handle) => Math.max(core._psat_board_width(handle), core._psat_board_height(handle)) <= LARGEST_DRAWN;

/** @param {number} handle @returns {Board} */
function boardOf(handle) {
  const width = core._psat_board_width(handle);
  const cells = cellsOf(handle);
  const places = cells.map((_, cell) => [Math.floor(cell / width), cell % width]);
  return {
    kind: core.UTF8ToString(core._psat_board_kind(handle)),
    width,
    cells,
    signs: places.flatMap((place) => [0, 1].map((below) => String.fromCharCode(core._psat_board_sign(handle, ...place, below) || 32))),
    regions: core._psat_board_stars(handle) ? places.map((place) => core._psat_board_region(handle, ...place)) : [],
  };
}

/** @param {Session} session @param {number} handle @returns {Puzzle} */
function puzzleOf(session, handle, reading = '') {
  const encodings = [];
  for (let name; (name = core._psat_encoding_name(handle, encodings.length));) encodings.push(core.UTF8ToString(name));
  return {
    line: core.UTF8ToString(session.make('free', 'board_to_text', handle, 'one-line')).trim(),
    kind: core.UTF8ToString(core._psat_board_kind(handle)),
    board: isDrawn(handle) ? boardOf(handle) : null,
    stars: core._psat_board_stars(handle),
    allowsRepeats: Boolean(core._psat_board_allows_repeats(handle)),
    encodings,
    reading,
  };
}

/**
 * Lends a name to `use`, in the worker's own memory.
 * @template Result @param {string} name @param {(path: string) => Result} use
 */
function withFile(name, use) {
  const path = name.replace(/\//g, '_').replace(/^(-|\.*|dev|proc|tmp|home)$/, '$1_');
  try {
    return use(path);
  } finally {
    if (core.FS.analyzePath(path).exists) core.FS.unlink(path);
  }
}

export const WORK = {
  /**
   * The puzzles up to the first bad one, and what is wrong with that.
   * @param {Session} session @param {string} name @param {Uint8Array} bytes @param {number} stars
   */
  read(session, name, bytes, stars) {
    /** @type {Puzzle[]} */
    const puzzles = [];
    const keep = session.callback((handle) => {
      const said = ['context_reading', 'context_doubt'].map((call) => core.UTF8ToString(session.ask(call)));
      return Number(puzzles.push(puzzleOf(session, handle, said.filter(Boolean).join('; '))) <= MOST_PUZZLES);
    });
    session.ask('set_stars', stars);
    try {
      withFile(name, (path) => {
        core.FS.writeFile(path, bytes);
        session.call('load_each', path, null, keep, 0);
      });
    } catch (error) {
      return { puzzles, trouble: `${Object(error).message}${puzzles.length ? '. Only the puzzles before that are here.' : ''}` };
    }
    return { puzzles: puzzles.slice(0, MOST_PUZZLES), trouble: puzzles.length > MOST_PUZZLES ? `Only the first ${MOST_PUZZLES} puzzles are here.` : '' };
  },

  /** @param {Session} session @param {Board} board @param {number} stars @param {boolean} allowsRepeats */
  make(session, { kind, width, cells, signs, regions }, stars, allowsRepeats) {
    session.ask('set_stars', stars);
    session.ask('set_allow_repeats', Number(allowsRepeats));
    return puzzleOf(session, session.make('board_delete', 'board_new', kind, width, cells.length / width,
      Uint8Array.from(cells), signs.join(''), regions.length ? Int32Array.from(regions) : null));
  },

  /** @param {Session} session @param {string} family @param {number} seed @param {number} stars @param {boolean} allowsRepeats */
  generate(session, family, seed, stars, allowsRepeats) {
    session.ask('set_stars', stars);
    session.ask('set_allow_repeats', Number(allowsRepeats));
    return puzzleOf(session, session.make('board_delete', 'generate', family, BigInt(seed), 0n), `${family}, generated with the seed ${seed}`);
  },

  /** Up to two solutions, or else the conflict. @param {Session} session @param {string} line */
  solve(session, line) {
    const handle = session.parse(line);
    /** @type {number[][]} */
    const solutions = [];
    session.call('list_solutions', handle, null, session.callback((each) => Number(solutions.push(isDrawn(each) ? cellsOf(each) : []) < 2)), 0);
    return { solutions, conflict: solutions.length || !isDrawn(handle) ? null : boardOf(session.make('board_delete', 'explain', handle)) };
  },

  /** @param {Session} session @param {string} line @param {string} encoding */
  compare: (session, line, encoding) => session.job('compare', session.parse(line), null, [`encoding=${encoding}`]),

  /** @param {Session} session @param {string} line @param {string} encoding */
  measure(session, line, encoding) {
    const cnf = session.make('cnf_delete', 'to_cnf', session.parse(line), encoding);
    return { variables: Number(core._psat_cnf_variable_count(cnf)), clauses: Number(core._psat_cnf_clause_count(cnf)) };
  },

  /** @param {Session} session @param {string} line @param {string} encoding @param {string} name @returns {Uint8Array<ArrayBuffer>} */
  encode: (session, line, encoding, name) => withFile(name, (path) => {
    session.call('export_dimacs', session.parse(line), encoding, path);
    return core.FS.readFile(path);
  }),

  /** @param {Session} session @param {string} line @param {string} encoding @param {string} output */
  decode: (session, line, encoding, output) => session.job('decode', session.parse(line), output, [`encoding=${encoding}`]),

  /** @param {Session} session @param {string} line @param {boolean} wantsAll */
  trace: (session, line, wantsAll) => withFile('walk.json', (path) => {
    session.job('solve', session.parse(line), null, ['trace', `output=${path}`, ...(wantsAll ? ['all'] : [])]);
    return JSON.parse(core.FS.readFile(path, { encoding: 'utf8' }));
  }),

  /**
   * Tells the page of each order and reply, so that it can end a call that never returns. `known`
   * then has the replies so far, by their orders, and the audit takes up where it was.
   * @param {Session} session @param {string} kind @param {string} file @param {string} text
   * @param {string[]} options @param {Map<string, string[]>} known
   */
  async audit(session, kind, file, text, options, known) {
    const interpret = file.endsWith('.py') ? await python(file, text) : javascript(file, text);
    let calls = new Session();
    const callback = session.callback((pointer) => {
      const order = core.UTF8ToString(pointer);
      let reply = known.get(order)?.shift();
      if (!reply) {
        postMessage({ news: { order } });
        reply = interpret(order);
        postMessage({ news: { order, reply } });
      }
      calls.close();
      calls = new Session();
      return Number(calls.pass(reply));
    });
    session.call('register_source', 'yours', file, text, null, callback, 0);
    const record = session.job('audit', 0, kind, ['engine=yours', ...options]);
    calls.close();
    return { record, puzzle: record.puzzle ? puzzleOf(session, session.parse(record.puzzle)) : null };
  },
};
