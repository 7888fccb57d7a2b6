// The puzzle that "Solve and compare" and "Watch the search" work on: its board, which may be no
// puzzle yet, and the boards before it.
import { LARGEST_DRAWN, element, heightOf } from '../../../src/jobs/output/walk/board.js';
import { editBoard, emptyBoard, hintFor, toolsFor } from './board_editor.js';
import { Station } from './helper.js';
import { KINDS } from './kinds.js';
import { fill, part, remember } from './parts.js';
import { kept } from './storage.js';
import { inPageWords } from './words.js';

/**
 * @typedef {import('./worker/work.js').Puzzle} Puzzle
 * @typedef {Pick<Puzzle, 'kind' | 'board' | 'stars' | 'allowsRepeats'> & Partial<Puzzle>} Draft
 * @typedef {{past: Draft[], future: Draft[]}} History
 */

const making = new Station(part('board-station'));
/** For each kind. @type {Record<string, History>} */
const histories = {};
/** @type {Draft} */
let draft = { kind: 'queens', board: null, stars: 1, allowsRepeats: false };

export const current = {
  /** Null while the board is no puzzle. @type {Puzzle | null} */
  puzzle: null,
  get kind() {
    return draft.kind;
  },
  /** Each hears of every change. @type {(() => void)[]} */
  listeners: [],
};

export function readyPuzzle() {
  if (current.puzzle) return current.puzzle;
  throw new Error(part('keep-board').hidden ? 'The board is not a puzzle yet.' : 'The puzzle could not be read. Mend it, or go on with the board that is shown.');
}

/** @param {string} kind */
const historyOf = (kind) => (histories[kind] ??= { past: [], future: [] });
/** @param {string} kind @returns {Draft | null} */
const keptDraft = (kind) => kept.getJson(`board ${kind}`);

/** @param {Puzzle | null} puzzle */
function announce(puzzle) {
  current.puzzle = puzzle;
  part('reading').textContent = inPageWords(puzzle?.reading ?? '');
  for (const listener of current.listeners) listener();
}

/** After a file was refused, the board that is shown is not the one that was asked for. @param {boolean} isIdle */
export function setIdle(isIdle) {
  part('board').classList.toggle('idle', isIdle);
  part('keep-board').hidden = !isIdle;
  if (isIdle) making.stop();
  if (isIdle) announce(null);
}

function showTool() {
  const tool = part('tool').value;
  part('typing').textContent = draft.board ? hintFor(draft.kind, tool) : '';
  part('board').classList.toggle('painting', /^\d/.test(tool));
}

function drawDraft() {
  const { kind, board, stars, allowsRepeats } = draft;
  const { levels, families } = KINDS[kind];
  fill(part('level'), families ?? (levels ?? []).map((level) => [level]));
  part('stars').value = `${stars || 1}`;
  part('repeats').checked = allowsRepeats;
  part('stars-choice').hidden = part('read-stars-choice').hidden = kind !== 'stars';
  part('repeats-choice').hidden = kind !== 'binary';
  if (board) {
    fill(part('tool'), toolsFor(board));
    editBoard(part('board'), board, () => part('tool').value, (edited) => change(withControls(edited), false));
  } else {
    part('board').replaceChildren(element('p', {}, `A side of more than ${LARGEST_DRAWN} is too large to draw.`));
  }
  showTool();
}

/** @param {Draft} next @param {boolean} redraws @returns {Promise<void> | void} */
function show(next, redraws = true) {
  const { past, future } = historyOf(next.kind);
  draft = next;
  kept.setJson(`board ${next.kind}`, next);
  part('undo').disabled = !past.length;
  part('redo').disabled = !future.length;
  setIdle(false);
  if (redraws) drawDraft();
  making.stop();
  making.complain('');
  const { board, line, stars, allowsRepeats } = next;
  if (line || !board) return announce(/** @type {Puzzle} */ (next));
  announce(null);
  return making.during('Reading the board', async () => {
    // The core numbers the regions anew. Ours stay, and with them the colours.
    const made = await making.ask('make', board, stars, allowsRepeats);
    return show({ ...made, board }, false);
  });
}

/** Shows another board, from which Undo leads back. @param {Draft} next */
function change(next, redraws = true) {
  const history = historyOf(next.kind);
  const old = draft.kind === next.kind && (draft.board || draft.line) ? draft : keptDraft(next.kind);
  if (old) history.past.push(old);
  history.future = [];
  return show(next, redraws);
}

/** @param {Puzzle} puzzle */
export function adopt(puzzle) {
  const old = keptDraft(puzzle.kind);
  if (old?.line === puzzle.line) return show({ ...puzzle, board: old.board });
  if (puzzle.board) part('size').value = `${Math.max(puzzle.board.width, heightOf(puzzle.board))}`;
  kept.set('control size', part('size').value);
  return change(puzzle);
}

/** Goes on with the latest board of this kind. @param {string} kind */
export function openKind(kind) {
  const old = keptDraft(kind);
  if (old) return show(old);
  draft = { kind, board: null, stars: 1, allowsRepeats: false };
  announce(null);
  return making.during('Loading', async () => adopt((await making.ask('read', 'example', new TextEncoder().encode(KINDS[kind].example), {})).puzzles[0]));
}

/** @param {Draft['board']} board @returns {Draft} */
const withControls = (board) => ({ kind: draft.kind, board, stars: Number(part('stars').value), allowsRepeats: part('repeats').checked });

/** @param {'past' | 'future'} from @param {'past' | 'future'} to */
function travel(from, to) {
  const history = historyOf(draft.kind);
  const next = history[from].pop();
  if (!next) return;
  const hadFocus = part('board').contains(document.activeElement);
  history[to].push(draft);
  show(next);
  if (hadFocus) /** @type {HTMLElement | null} */ (part('board').querySelector('.cell'))?.focus({ preventScroll: true });
}

function chosenSize() {
  if (!part('size').reportValidity()) throw new Error(`The size is a whole number from 1 to ${part('size').max}.`);
  return Number(part('size').value);
}

remember('size', 'level', 'tool');
part('tool').onchange = showTool;
part('clear').onclick = () => making.during('', async () => change(withControls(emptyBoard(draft.kind, chosenSize(), chosenSize()))));
part('generate').onclick = () => making.during('Generating', async () => {
  const { kind, stars, allowsRepeats } = withControls(null);
  const family = KINDS[kind].levels ? `${kind}:${chosenSize()}:${part('level').value}` : `${part('level').value}:${chosenSize()}`;
  await adopt(await making.ask('generate', family, Math.floor(Math.random() * 1e6), stars, allowsRepeats));
});
part('stars').onchange = part('repeats').onchange = () => draft.board && change(withControls(draft.board), false);
part('keep-board').addEventListener('click', () => show(draft));
part('undo').onclick = () => travel('past', 'future');
part('redo').onclick = () => travel('future', 'past');
addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  const isInText = /** @type {Element} */ (event.target).matches('textarea, [type=text], [type=number]');
  if (part('solve').hidden || isInText || !(event.ctrlKey || event.metaKey) || !['y', 'z'].includes(key)) return;
  event.preventDefault();
  part(key === 'y' || event.shiftKey ? 'redo' : 'undo').click();
});
