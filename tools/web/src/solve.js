// "Solve and compare": the solution, the race of the engines, and the formula.
import { OPEN, element } from '../../../src/jobs/output/walk/board.js';
import { Station } from './helper.js';
import { cellsOfSolution, figure, fill, heading, part } from './parts.js';
import { current } from './puzzle.js';

/** @typedef {import('./worker/work.js').Puzzle} Puzzle */

/** A browser's clock ticks no finer. */
const TICK_SECONDS = 1e-4;

const solving = new Station(part('solve-station'));
const encoding = new Station(part('formula-station'));
const decoding = new Station(part('decode-station'));

/** @param {Station} station @param {string} label @param {(puzzle: Puzzle) => Promise<void>} work */
function withPuzzle(station, label, work) {
  return station.during(label, async () => {
    if (!current.puzzle) throw new Error('The board is not a puzzle yet.');
    await work(current.puzzle);
  });
}

/** @param {Puzzle} puzzle @param {{solutions: number[][], conflict: Puzzle['board']}} found */
function drawSolutions({ board }, { solutions, conflict }) {
  const [first, second] = solutions;
  const title = !first ? heading('bad', 'No solution') : second ? heading('open', 'More than one solution') : heading('good', 'Exactly one solution');
  const figures = element('div', { className: 'figures' });
  if (conflict) {
    const clues = conflict.cells.flatMap((value, cell) => (value === OPEN ? [] : [cell]));
    const isBare = !clues.length && conflict.signs.every((sign) => sign === ' ') && conflict.regions.every((region) => region < -1);
    figures.append(isBare ? 'No clue is to blame: even the empty board has none.' : figure('These conflict, and none can be spared', conflict, conflict.cells, clues));
  }
  if (board && first) figures.append(figure(second ? 'One, checked' : 'Checked against the rules', board, first));
  if (board && second) figures.append(figure('Another, ringed where it differs', board, second, second.flatMap((value, cell) => (value === first[cell] ? [] : [cell]))));
  return [title, figures];
}

/** @param {number} seconds */
const duration = (seconds) => (seconds < TICK_SECONDS ? '<\u00a00.1\u00a0ms' : seconds < 1 ? `${(1000 * seconds).toFixed(1)}\u00a0ms` : `${seconds.toFixed(2)}\u00a0s`);

/** @param {any} record */
function drawRace({ agree, dispute, engines }) {
  /** @param {number} seconds */
  const length = (seconds) => 1 + Math.log10(Math.max(seconds, TICK_SECONDS) / TICK_SECONDS);
  const longest = Math.max(...engines.map((/** @type {any} */ each) => length(each.seconds)));
  const rows = engines.map((/** @type {any} */ { engine, status, count, seconds, nodes }) => {
    const bar = element('div', { className: 'race' });
    bar.style.width = `${(100 * length(seconds)) / longest}%`;
    const answer = status === 'unknown' ? 'unknown' : ['none', 'unique', 'several'][count];
    return element('tr', {}, element('th', { scope: 'row' }, engine), element('td', {}, answer),
      element('td', {}, nodes.toLocaleString('en')), element('td', {}, duration(seconds), bar));
  });
  return [
    agree ? heading('good', 'The engines that finished agree') : agree === null ? heading('open', 'Not cross-checked: too few engines finished') : heading('bad', `They disagree: ${dispute}`),
    element('table', {}, element('tr', {}, ...['Engine', 'Answer', 'Nodes', 'Time'].map((name) => element('th', { scope: 'col' }, name))), ...rows),
    element('p', { className: 'note' }, 'textbook is the classroom recursion, and gets 2 s. native is a tuned backtracker. picosat encodes the puzzle ' +
      'for a SAT solver, and its nodes are decisions. The bars are logarithmic.'),
  ];
}

function solve() {
  part('solution').replaceChildren();
  return withPuzzle(solving, 'Solving', async (puzzle) => {
    part('solution').append(...drawSolutions(puzzle, await solving.ask('solve', puzzle.line)));
    solving.say('Racing the engines');
    part('solution').append(...drawRace(await solving.ask('compare', puzzle.line, part('encoding').value)));
  });
}

function measure() {
  part('formula-size').textContent = '';
  if (!current.puzzle || !part('formula').hasAttribute('open')) return;
  withPuzzle(encoding, 'Encoding', async ({ line }) => {
    const { variables, clauses } = await encoding.ask('measure', line, part('encoding').value);
    part('formula-size').textContent = `${variables.toLocaleString('en')} variables, ${clauses.toLocaleString('en')} clauses`;
  });
}

/** @param {string} ending */
function download(ending) {
  return withPuzzle(encoding, 'Encoding', async ({ line, kind }) => {
    const name = `${kind}-${part('encoding').value}.${ending}`;
    const href = URL.createObjectURL(new Blob([await encoding.ask('encode', line, part('encoding').value, name)]));
    element('a', { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    if (!part('formula-size').textContent) measure();
  });
}

function decode() {
  part('decoded').replaceChildren();
  return withPuzzle(decoding, 'Decoding', async ({ line, board }) => {
    const { status, solution } = await decoding.ask('decode', line, part('encoding').value, part('model').value);
    part('decoded').append(solution ? heading('good', 'Solved and checked')
      : heading('open', status === 'unknown' ? 'The solver did not finish' : 'No solution, the solver says; that is not checked'));
    if (solution && board) part('decoded').append(figure('The solver\u2019s model', board, cellsOfSolution(solution)));
  });
}

/** What was shown is about another puzzle. */
export function solveAnew() {
  for (const station of [solving, encoding, decoding]) {
    station.stop();
    station.complain('');
  }
  part('solution').replaceChildren();
  part('decoded').replaceChildren();
  if (current.puzzle) fill(part('encoding'), current.puzzle.encodings.map((name) => [name]));
  measure();
}

part('run').onclick = solve;
part('encoding').onchange = part('formula').ontoggle = measure;
part('plain').onclick = () => download('cnf');
part('packed').onclick = () => download('cnf.gz');
part('decode').onclick = decode;
