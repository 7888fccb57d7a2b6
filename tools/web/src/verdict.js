// The record of an audit, drawn.
import { cellsOfPairs, cellsOfRows, element } from '../../../src/jobs/output/walk/board.js';
import { cellsOfSolution, figure, heading, note } from './parts.js';
import { inPageWords } from './words.js';

/** @typedef {import('./worker/work.js').Puzzle} Puzzle */

const LONGEST_CALL = 60;

/** @param {any} record @param {Puzzle | null} puzzle */
function drawCase(record, puzzle) {
  const board = puzzle?.board;
  if (!board) return [];
  const { printed, cells, expected, command } = record;
  const theirs = printed && cellsOfRows(printed);
  return [
    element('p', {}, 'The case: ', command.length < LONGEST_CALL ? element('code', {}, command) : `${board.width} cells wide.`, ' ', element('a', { href: `#solve=${puzzle.line}` }, 'Open this puzzle')),
    element('div', { className: 'figures' },
      theirs?.length === board.cells.length
        ? figure('Your board, with the fault ringed', board, theirs, cellsOfPairs(board, cells))
        : figure('The puzzle', board),
      ...(expected ? [figure(record.fault === 'missed' ? 'A solution that you missed' : 'A solution', board, cellsOfSolution(expected))] : [])),
  ];
}

/** @param {any} record */
function drawMarks({ points, max_points: most, groups, review }) {
  if (!groups) return [];
  /** @param {number} number */
  const round = (number) => `${Number(number.toFixed(2))}`;
  return [
    element('h3', { id: 'score' }, `Score: ${points} of ${most}`),
    ...(review ? [note('This score is not final, as the solver got no verdict.')] : []),
    element('table', {}, element('tr', {}, ...['Group', 'Cases right', 'Points'].map((name) => element('th', { scope: 'col' }, name))),
      ...groups.map((/** @type {any} */ group) => element('tr', {}, element('th', { scope: 'row' }, group.name),
        element('td', {}, group.output), element('td', {}, `${round(group.score)} of ${round(group.max_score)}`)))),
  ];
}

/** @param {{record: any, puzzle: Puzzle | null}} outcome @param {(line: number) => void} showLine */
export function drawVerdict({ record, puzzle }, showLine) {
  const { verdict, passed, crashed_at: place } = record;
  const right = `${passed} right answer${passed === 1 ? '' : 's'}`;
  const line = Number(/, line (\d+)/.exec(place)?.[1]);
  /** @param {string} label @param {string | undefined} text @param {Node[]} more */
  const fact = (label, text, ...more) => (text ? [element('p', {}, element('strong', {}, `${label}: `), text, ' ', ...more)] : []);
  const isUnreached = ['no-contact', 'unreadable'].includes(record.fault);
  return [
    verdict === 'pass' ? heading('good', `Pass: ${right}`)
      : verdict === 'fail' ? heading('bad', `Fail, with ${right}`) : heading('open', 'Unknown: neither right nor wrong'),
    ...fact('Covered', record.coverage), ...fact('Why', record.message && inPageWords(record.message)), ...fact('Likely slip', record.likely_slip),
    ...fact('At', place, element('button', { type: 'button', onclick: () => showLine(line) }, 'Show the line')),
    ...fact('Try', isUnreached ? 'Press \u201cStarter code\u201d, and let its solve call your code. Your own code stays under \u201cYour earlier code\u201d.' : ''),
    ...drawCase(record, puzzle), ...fact('Reached', record.reached), ...drawMarks(record),
    element('details', {}, element('summary', {}, 'The full report'), element('pre', {}, inPageWords(record.report))),
  ];
}
