// "Check my solver": the editor, the audit and its verdict.
import { cellsOfPairs, cellsOfRows, element } from '../../../src/jobs/output/walk/board.js';
import { makeCodeEditor } from './code_editor.js';
import { exampleOf } from './examples.js';
import { Broken, Station } from './helper.js';
import { acceptFiles, cellsOfSolution, figure, heading, kept, part } from './parts.js';

const LARGEST_SOURCE = 1 << 20;
const LONGEST_CALL = 60;
/** What a worker may need beyond a call's own time, to hand a large reply over. */
const GRACE_SECONDS = 0.25;

const station = new Station(part('check-station'));
const language = part('language');
const editor = makeCodeEditor(part('editor'), keepCode, audit);
let kind = '';
let otherFile = 'Solver.java';

const codeKey = () => `code ${kind} ${language.value}`;

function keepCode() {
  if (!kept.set(codeKey(), editor.text())) station.complain('This browser will not keep your code past a reload.');
}

class Overdue extends Error {}

/**
 * A call that never returns can only be ended with its worker. The audit then starts again in
 * another, with the replies so far and one more that says what became of that call.
 * @param {string} file @param {string} text @param {string[]} options
 */
async function auditWithinLimits(file, text, options) {
  /** @type {Map<string, string[]>} */
  const known = new Map();
  const note = (/** @type {string} */ order, /** @type {string} */ reply) => known.set(order, [...(known.get(order) ?? []), reply]);
  let pending = '';
  let timer = 0;
  let calls = 0;
  station.onNews = ({ label, order = '', reply }) => {
    clearTimeout(timer);
    if (label) return station.say(label);
    pending = reply ? '' : order;
    if (reply) return note(order, reply);
    const { seconds, request } = JSON.parse(order);
    const size = request && JSON.parse(request)[0];
    station.say(`Case ${++calls}${size ? `, of size ${size}` : ''}`);
    timer = window.setTimeout(() => station.stop(new Overdue()), 1000 * (seconds + GRACE_SECONDS));
  };
  for (;;) {
    try {
      return await station.ask('audit', kind, file, text, options, known);
    } catch (error) {
      if (!pending || !(error instanceof Overdue || error instanceof Broken)) throw error;
      note(pending, JSON.stringify(error instanceof Overdue
        ? { stopped: 'time', seconds: JSON.parse(pending).seconds }
        : { status: 1, errors: `Traceback (most recent call last):\nMemoryError: the browser gave out: ${error.message}\n` }));
      pending = '';
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @param {any} record @param {import('./worker/work.js').Puzzle | null} puzzle */
function drawCase(record, puzzle) {
  const board = puzzle?.board;
  if (!board) return [];
  const { printed, cells, expected } = record;
  const theirs = printed && cellsOfRows(printed);
  return [
    element('p', {}, 'The case: ', record.command.length < LONGEST_CALL ? element('code', {}, record.command) : `${board.width} cells wide.`, ' ', element('a', { href: `#solve=${puzzle.line}` }, 'Open this puzzle')),
    element('div', { className: 'figures' },
      theirs?.length === board.cells.length
        ? figure('Your board, with the fault ringed', board, theirs, cellsOfPairs(board, cells))
        : figure('The puzzle', board),
      ...(expected ? [figure(record.fault === 'missed' ? 'A solution that you missed' : 'A solution', board, cellsOfSolution(expected))] : [])),
  ];
}

/** @param {any} record @param {import('./worker/work.js').Puzzle | null} puzzle */
function showVerdict(record, puzzle) {
  const { verdict, passed, fault, crashed_at: place } = record;
  const right = `${passed} right answer${passed === 1 ? '' : 's'}`;
  const line = Number(/, line (\d+)/.exec(place)?.[1]);
  /** @param {string} label @param {string | undefined} text @param {Node[]} more */
  const fact = (label, text, ...more) => (text ? [element('p', {}, element('strong', {}, `${label}: `), text, ' ', ...more)] : []);
  part('verdict').replaceChildren(
    verdict === 'pass' ? heading('good', `Pass: ${right}`)
      : verdict === 'fail' ? heading('bad', `Fail (${fault}), after ${right}`) : heading('open', `Unknown (${fault}): neither right nor wrong`),
    ...fact('Covered', record.coverage), ...fact('Why', record.message), ...fact('Likely slip', record.likely_slip),
    ...fact('At', place, element('button', { type: 'button', onclick: () => editor.showLine(line) }, 'Show the line')),
    ...drawCase(record, puzzle), ...fact('Reached', record.reached),
    element('details', {}, element('summary', {}, 'The full report'), element('pre', {}, record.report)));
  part('verdict').scrollIntoView({ block: 'nearest' });
}

function audit() {
  part('verdict').replaceChildren();
  const options = [`timeout=${part('seconds').value}`, ...(part('largest').value ? [`max-size=${part('largest').value}`] : [])];
  return station.during('Starting', async () => {
    const { record, puzzle } = await auditWithinLimits(`solver.${language.value}`, editor.text(), options);
    showVerdict(record, puzzle);
  });
}

/** @param {string} [text] In place of what was kept. */
async function openCode(text) {
  const key = codeKey();
  const isOther = language.value === 'other';
  const word = /^[\w.-]+$/.test(otherFile) ? otherFile : `'${otherFile.replace(/'/g, "'\\''")}'`;
  station.stop();
  kept.set('language', language.value);
  part('verdict').replaceChildren();
  part('own-language').hidden = isOther;
  part('other-language').hidden = !isOther;
  part('command').textContent = `puzzlesat audit ${kind} ${word}\npuzzlesat audit ${kind} -- ./any-program`;
  if (isOther) return;
  const old = kept.get(key) ?? await exampleOf(kind, language.value, 'working');
  if (key !== codeKey()) return;
  editor.open(old, language.value);
  if (text !== undefined) editor.replace(text);
}

/** @param {string} chosen */
export function checkKind(chosen) {
  if (kind === chosen) return;
  kind = chosen;
  station.during('Loading', openCode);
}

language.value = kept.get('language') ?? 'py';
language.onchange = () => station.during('Loading', openCode);
part('audit').onclick = audit;
for (const sort of ['working', 'faulty', 'starter'])
  part(sort).onclick = () => station.during('Loading', async () => editor.replace(await exampleOf(kind, language.value, sort)));
acceptFiles(part('source-file'), part('check'), (file) => station.during('Loading', async () => {
  if (file.size > LARGEST_SOURCE) throw new Error(`${file.name} is past the limit of 1 MiB for a source.`);
  language.value = /\.py$/i.test(file.name) ? 'py' : /\.[cm]?js$/i.test(file.name) ? 'js' : 'other';
  otherFile = language.value === 'other' ? file.name : otherFile;
  await openCode(await file.text());
}));
