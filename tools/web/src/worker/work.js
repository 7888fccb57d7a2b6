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
 * @typedef {object} Choices What the page's controls say of a file.
 * @property {string} [kind]
 * @property {number} [stars]
 * @property {boolean} [allowsRepeats]
 * @property {number} [base]
 * @property {string} [field]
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

/** @param {Session} session @param {any} record Of an audit. */
const withPuzzle = (session, record) => ({ record, puzzle: record.puzzle ? puzzleOf(session, session.parse(record.puzzle)) : null });

export const WORK = {
  /**
   * The puzzles up to the first bad one, and what is wrong with that.
   * @param {Session} session @param {string} name @param {Uint8Array} bytes @param {Choices} choices
   */
  read(session, name, bytes, { kind, stars = 0, allowsRepeats = false, base = -1, field = '' }) {
    /** @type {Puzzle[]} */
    const puzzles = [];
    const keep = session.callback((handle) => {
      const said = ['context_reading', 'context_doubt'].map((call) => core.UTF8ToString(session.ask(call)));
      return Number(puzzles.push(puzzleOf(session, handle, said.filter(Boolean).join('; '))) <= MOST_PUZZLES);
    });
    session.ask('set_stars', stars);
    session.ask('set_allow_repeats', Number(allowsRepeats));
    session.ask('set_base', base);
    session.call('set_field', field);
    try {
      withFile(name, (path) => {
        core.FS.writeFile(path, bytes);
        session.call('load_each', path, kind ?? null, keep, 0);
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

  /** Up to two solutions. @param {Session} session @param {string} line */
  solve(session, line) {
    /** @type {number[][]} */
    const solutions = [];
    session.call('list_solutions', session.parse(line), null, session.callback((each) => Number(solutions.push(isDrawn(each) ? cellsOf(each) : []) < 2)), 0);
    return solutions;
  },

  /** @param {Session} session @param {string} line */
  explain(session, line) {
    const record = session.job('solve', session.parse(line), null, ['explain']);
    return { record, conflict: boardOf(session.parse(record.conflict_rules.puzzle)) };
  },

  /** As digits, since a count may be past what a number holds. @param {Session} session @param {string} line */
  count(session, line) {
    const record = session.text('count', session.parse(line), null, ['json']);
    return ['count', 'up_to_symmetry'].map((key) => new RegExp(`"${key}":"?(\\d+)`).exec(record)?.[1]);
  },

  /** @param {Session} session @param {string} line @param {string} encoding */
  compare: (session, line, encoding) => session.job('compare', session.parse(line), null, ['engines=native,textbook,picosat', `encoding=${encoding}`]),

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
   * `subject`, here and below, is a kind or the text of an assignment.
   * @param {Session} session @param {string} subject @param {string} language
   */
  starter: (session, subject, language) => session.text('starter', 0, subject, [`language=${language}`]),

  /** @param {Session} session @param {string} subject */
  cases: (session, subject) => session.job('cases', 0, subject, []),

  /** @param {Session} session @param {string} subject @param {string} name @param {Uint8Array} output */
  judge: (session, subject, name, output) => withFile(name, (path) => {
    core.FS.writeFile(path, output);
    return withPuzzle(session, session.job('audit', 0, subject, [`answers=${path}`]));
  }),

  /**
   * Tells the page of each order and reply, so that it can end a call that never returns. `known`
   * then has the replies so far, by their orders, and the audit takes up where it was. Python is
   * slow to load, so it is loaded only if those replies do not settle the verdict.
   * @param {Session} session @param {string} subject @param {string} file @param {string} text
   * @param {string[]} options @param {Map<string, string[]>} known
   */
  async audit(session, subject, file, text, options, known) {
    /** @type {((order: string) => string) | undefined} */
    let interpret;
    let unused = structuredClone(known);
    let calls = new Session();
    const callback = session.callback((pointer) => {
      const order = core.UTF8ToString(pointer);
      let reply = unused.get(order)?.shift();
      if (!reply && interpret) {
        postMessage({ news: { order } });
        reply = interpret(order);
        postMessage({ news: { order, reply } });
      }
      calls.close();
      calls = new Session();
      return Number(calls.pass(reply ?? null));
    });
    const conduct = () => withPuzzle(session, session.job('audit', 0, subject, ['engine=yours', ...options]));
    session.call('register_source', 'yours', file, text, null, callback, 0);
    try {
      return conduct();
    } catch {
      interpret = file.endsWith('.py') ? await python(file, text) : javascript(file, text);
      unused = known;
      return conduct();
    } finally {
      calls.close();
    }
  },
};
