// "Solve and compare": the solution or the conflict, the race of the engines, and the count.
import { OPEN, element } from '../../../src/jobs/output/walk/board.js';
import { Station } from './helper.js';
import { figure, heading, note, part } from './parts.js';
import { current, readyPuzzle } from './puzzle.js';
import { inPageWords } from './words.js';

/** @typedef {import('../../../src/jobs/output/walk/board.js').Board} Board */

/** A browser's clock ticks no finer. */
const TICK_SECONDS = 1e-4;

const station = new Station(part('solve-station'));
let isRacing = false;

/** @param {Board | null} board @param {number[][]} solutions */
function drawSolutions(board, [first, second]) {
  const title = !first ? heading('bad', 'No solution') : second ? heading('open', 'More than one solution') : heading('good', 'Exactly one solution');
  const figures = element('div', { className: 'figures' });
  if (board && first) figures.append(figure(second ? 'One, checked' : 'Checked against the rules', board, first));
  if (board && second) figures.append(figure('Another, ringed where it differs', board, second, second.flatMap((value, cell) => (value === first[cell] ? [] : [cell]))));
  return [title, figures];
}

/** @param {Board} board @param {{record: any, conflict: Board}} found */
function drawConflict(board, { record, conflict }) {
  const clues = conflict.cells.flatMap((value, cell) => (value === OPEN ? [] : [cell]));
  const regions = conflict.regions.map((region, cell) => (region < 0 ? region : board.regions[cell]));
  const hint = record.hint ? [element('p', {}, `But ${inPageWords(record.hint)}.`)] : [];
  if (!clues.length && conflict.signs.every((sign) => sign === ' ') && regions.every((region) => region < -1))
    return [element('p', {}, 'No clue is to blame: even the empty board has none.'), ...hint];
  const caption = record.conflict_minimal ? 'These conflict, and none can be spared' : 'These conflict, though time ran out to see which can be spared';
  /** @type {string[]} */
  const rules = record.conflict_breaks;
  return [
    element('div', { className: 'figures conflict' }, figure(caption, { ...conflict, regions }, conflict.cells, clues)),
    element('p', {}, rules.length ? `Each way to go on from them breaks ${rules.length > 1 ? 'one of these rules' : 'this rule'}:`
      : 'No rule is broken at sight: it takes all the rules, and a long search.'),
    element('ul', {}, ...rules.map((rule) => element('li', {}, rule))), ...hint,
  ];
}

/** @param {number} seconds */
const duration = (seconds) => (seconds < TICK_SECONDS ? '<\u00a00.1\u00a0ms' : seconds < 1 ? `${(1000 * seconds).toFixed(1)}\u00a0ms` : `${seconds.toFixed(2)}\u00a0s`);

/** @param {any[]} engines Those that have ended. */
function drawRace(engines) {
  /** @param {number} seconds */
  const length = (seconds) => 1 + Math.log10(Math.max(seconds, TICK_SECONDS) / TICK_SECONDS);
  const longest = Math.max(...engines.map((each) => length(each.seconds)));
  const rows = engines.map(({ engine, status, count, seconds, nodes }) => {
    const bar = element('div', { className: 'race' });
    bar.style.width = `${(100 * length(seconds)) / longest}%`;
    const answer = status === 'unknown' ? 'unknown' : ['none', 'unique', 'several'][count];
    return element('tr', {}, element('th', { scope: 'row' }, engine), element('td', {}, answer),
      element('td', {}, nodes.toLocaleString('en')), element('td', {}, duration(seconds), bar));
  });
  return [
    element('table', {}, element('tr', {}, ...['Engine', 'Answer', 'Nodes', 'Time'].map((name) => element('th', { scope: 'col' }, name))), ...rows),
    note('native is a tuned backtracker. textbook is the classroom recursion, and gets 2 s. picosat encodes the puzzle ' +
      'for a SAT solver, and its nodes are decisions. The bars are logarithmic.'),
  ];
}

/** @param {string} line */
async function race(line) {
  /** @type {unknown[]} */
  const engines = [];
  station.say('Racing the engines');
  station.onNews = (engine) => engines.push(engine) && part('race').replaceChildren(...drawRace(engines));
  isRacing = true;
  const { agree, dispute } = await station.ask('compare', line, part('encoding').value).finally(() => (isRacing = false));
  part('race').prepend(agree ? heading('good', 'The engines that finished agree')
    : agree === null ? heading('open', 'Not cross-checked: too few engines finished') : heading('bad', `They disagree: ${dispute}`));
}

function solve() {
  for (const id of ['solution', 'race']) part(id).replaceChildren();
  return station.during('Solving', async () => {
    const { line, board } = readyPuzzle();
    const solutions = await station.ask('solve', line);
    part('solution').append(...drawSolutions(board, solutions));
    station.say('Looking for the conflict');
    if (board && !solutions.length) part('solution').append(...drawConflict(board, await station.ask('explain', line)));
    await race(line);
  });
}

function count() {
  part('total').replaceChildren();
  return station.during('Counting', async () => {
    station.onNews = ({ done = 0 }) => {
      station.advance(done);
      station.say(`Counting: ${Math.floor(100 * done)}%`);
    };
    const [total, classes] = (await station.ask('count', readyPuzzle().line)).map((digits) => digits && BigInt(digits).toLocaleString('en'));
    part('total').append(total ? heading(total === '0' ? 'bad' : 'good', `${total} solution${total === '1' ? '' : 's'}${classes && classes !== total ? `, ${classes} up to symmetry` : ''}`)
      : heading('open', 'The count is unknown: it needs more memory than a browser has'));
  });
}

current.listeners.push(() => {
  station.stop();
  station.complain('');
  for (const id of ['solution', 'race', 'total']) part(id).replaceChildren();
});
part('run').onclick = solve;
part('count').onclick = count;
part('encoding').addEventListener('change', () => {
  if (isRacing) station.stop();
  part('race').replaceChildren();
});
