// The puzzle that "Solve and compare" and "Watch the search" work on, and the ways to get one.
import { LARGEST_DRAWN, element, heightOf } from '../../../src/jobs/output/walk/board.js';
import { editBoard, emptyBoard, toolsFor } from './board_editor.js';
import { Station } from './helper.js';
import { KINDS } from './kinds.js';
import { acceptFiles, fill, part } from './parts.js';

/** @typedef {import('./worker/work.js').Puzzle} Puzzle */

const LARGEST_FILE = 64 << 20;

const making = new Station(part('board-station'));
const reading = new Station(part('read-station'));
/** @type {Puzzle[]} */
let collection = [];
/** @type {import('../../../src/jobs/output/walk/board.js').Board | null} */
let board = null;
let kind = '';

export const current = {
  /** Null while the board is no puzzle. @type {Puzzle | null} */
  puzzle: null,
  onChange() {},
};

/** @param {Puzzle | null} puzzle */
function announce(puzzle) {
  current.puzzle = puzzle;
  part('reading').textContent = puzzle?.reading ?? '';
  current.onChange();
}

function takeBoard() {
  const edited = board;
  if (!edited) return;
  announce(null);
  making.during('Reading the board', async () => announce(await making.ask('make', edited, Number(part('stars').value), part('repeats').checked)));
}

function drawEditor() {
  if (!board) return part('board').replaceChildren(element('p', {}, `A side of more than ${LARGEST_DRAWN} is too large to draw.`));
  fill(part('tool'), toolsFor(board));
  part('size').value = `${Math.max(board.width, heightOf(board))}`;
  editBoard(part('board'), board, () => part('tool').value, takeBoard);
}

/** @param {Puzzle} puzzle */
function adopt(puzzle) {
  const { levels, families } = KINDS[(kind = puzzle.kind)];
  making.stop();
  making.complain('');
  board = structuredClone(puzzle.board);
  fill(part('level'), families ?? (levels ?? []).map((level) => [level]));
  part('stars').value = `${puzzle.stars || 1}`;
  part('repeats').checked = puzzle.allowsRepeats;
  part('stars-choice').hidden = kind !== 'stars';
  part('repeats-choice').hidden = kind !== 'binary';
  drawEditor();
  announce(puzzle);
}

/** @param {string} name @param {Blob} content @param {number} stars */
function read(name, content, stars = 0) {
  return reading.during('Reading', async () => {
    if (content.size > LARGEST_FILE) throw new Error(`${name} is past the limit of 64 MiB.`);
    const { puzzles, trouble } = await reading.ask('read', name, new Uint8Array(await content.arrayBuffer()), stars);
    reading.complain(trouble);
    part('import').toggleAttribute('open', Boolean(trouble) || puzzles.length > 1 || part('import').hasAttribute('open'));
    if (!puzzles.length) return;
    collection = puzzles;
    part('which').replaceChildren(...puzzles.map((_, index) => element('option', {}, `${index + 1}`)));
    part('which-choice').hidden = puzzles.length < 2;
    adopt(puzzles[0]);
  });
}

/** @param {string} line */
export const openLine = (line) => read('link', new Blob([line]));

function chosenSize() {
  if (!part('size').reportValidity()) throw new Error(`The size is a whole number from 1 to ${part('size').max}.`);
  return Number(part('size').value);
}

const statedStars = () => Number(part('read-stars').value);

part('clear').onclick = () => making.during('', async () => {
  const size = chosenSize();
  board = emptyBoard(kind, size, size);
  drawEditor();
  takeBoard();
});
part('generate').onclick = () => making.during('Generating', async () => {
  const family = KINDS[kind].levels ? `${kind}:${chosenSize()}:${part('level').value}` : `${part('level').value}:${chosenSize()}`;
  adopt(await making.ask('generate', family, Math.floor(Math.random() * 1e6), Number(part('stars').value), part('repeats').checked));
});
part('stars').onchange = part('repeats').onchange = takeBoard;
part('read').onclick = () => read('text', new Blob([part('pasted').value]), statedStars());
part('which').onchange = () => adopt(collection[Number(part('which').value) - 1]);
acceptFiles(part('puzzle-file'), part('solve'), (file) => read(file.name, file, statedStars()));
