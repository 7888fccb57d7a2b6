// A board on which clues, signs and regions are set by pointer or keyboard.
import { OPEN, drawBoard } from '../../../src/jobs/output/walk/board.js';

/** @typedef {import('../../../src/jobs/output/walk/board.js').Board} Board */

/** The keys for 0, for 1 and for an open cell. */
const CLUE_KEYS = [['0', 'x', '#'], ['1', 'q', '*'], ['.', 'backspace', 'delete']];
/** @type {Record<string, string>} */
const SIGN_KEYS = { '=': '=', x: 'x', '.': ' ', backspace: ' ', delete: ' ' };
const REGION_KEYS = ['123456789', 'abcdefghijklmnopqrstuvwxyz'];

/** @param {string} kind @param {number} width @param {number} height @returns {Board} */
export function emptyBoard(kind, width, height) {
  const cells = Array(width * height).fill(OPEN);
  return { kind, width, cells, signs: Array(2 * cells.length).fill(' '), regions: kind === 'stars' ? cells.map((_, cell) => Math.floor(cell / width)) : [] };
}

/** The tools for a board, as values and labels. @param {Board} board */
export function toolsFor({ kind, width }) {
  const signs = kind === 'tango' ? [['right', 'the sign on its right'], ['below', 'the sign below it']] : [];
  const regions = Array.from({ length: kind === 'stars' ? width : 0 }, (_, region) => [`${region}`, `its region to ${region + 1}`]);
  return [['clue', 'its clue'], ...signs, ...regions];
}

/** @param {string} tool */
const isSignTool = (tool) => tool === 'right' || tool === 'below';

/** @param {string} kind @param {string} tool */
export function hintFor(kind, tool) {
  const clues = { queens: 'Q for a queen, X to block', stars: '* for a star, X for none' }[kind] ?? '0 or 1';
  return `Click, drag, or type ${tool === 'clue' ? `${clues}, and . to clear` : isSignTool(tool) ? '= or X, and . to clear' : 'each region\u2019s number or letter'}.`;
}

/** What a click on this cell sets. @param {Board} board @param {number} cell @param {string} tool */
function nextValue(board, cell, tool) {
  if (tool === 'clue') return (board.cells[cell] + 2) % 3;
  return isSignTool(tool) ? ' =x '[' =x'.indexOf(board.signs[2 * cell + Number(tool === 'below')]) + 1] : Number(tool);
}

/** What a key sets, if anything. @param {Board} board @param {string} key @param {string} tool */
function typedValue(board, key, tool) {
  if (isSignTool(tool)) return SIGN_KEYS[key];
  const value = tool === 'clue' ? CLUE_KEYS.findIndex((keys) => keys.includes(key))
    : Math.max(...REGION_KEYS.map((keys) => [...keys.slice(0, board.width)].indexOf(key)));
  return value < 0 ? undefined : value;
}

/** @param {Board} board @param {number} cell @param {string} tool @param {number | string} value */
function put(board, cell, tool, value) {
  const hasNeighbour = tool === 'below' ? cell + board.width < board.cells.length : (cell + 1) % board.width > 0;
  if (!isSignTool(tool)) (tool === 'clue' ? board.cells : board.regions)[cell] = Number(value);
  else if (hasNeighbour) board.signs[2 * cell + Number(tool === 'below')] = `${value}`;
}

/**
 * Edits a copy of `given`, and hands it to `onChange` after each click, drag or key. One cell at a
 * time takes the focus, and arrows move it.
 * @param {HTMLElement} parent @param {Board} given @param {() => string} toolOf @param {(board: Board) => void} onChange
 */
export function editBoard(parent, given, toolOf, onChange) {
  const board = structuredClone(given);
  /** @type {Record<string, number>} */
  const moves = { arrowleft: -1, arrowright: 1, arrowup: -board.width, arrowdown: board.width };
  /** @type {HTMLElement[]} */
  let cells = [];
  /** The value that a drag paints, and its latest cell. @type {{value: number | string, cell: number} | null} */
  let drag = null;

  function draw(focused = -1) {
    const drawn = drawBoard(board, 'The puzzle. Arrows move, and Space changes a cell.');
    cells = drawn.cells;
    cells.forEach((each, cell) => {
      each.tabIndex = cell === Math.max(focused, 0) ? 0 : -1;
      if (board.regions[cell] >= 0) each.dataset.region = `${board.regions[cell] + 1}`;
      each.onfocus = () => cells.forEach((other) => (other.tabIndex = other === each ? 0 : -1));
    });
    parent.replaceChildren(drawn.root);
    cells[focused]?.focus({ preventScroll: true });
  }
  /** @param {EventTarget | null} target */
  const cellAt = (target) => cells.findIndex((each) => each.contains(/** @type {Node} */ (target)));
  /** @param {number} cell @param {number | string} value */
  function paint(cell, value, focused = cell) {
    put(board, cell, toolOf(), value);
    draw(focused);
  }

  parent.onpointerdown = (event) => {
    const cell = cellAt(event.target);
    if (cell < 0 || event.button) return;
    event.preventDefault();
    parent.setPointerCapture(event.pointerId);
    drag = { value: nextValue(board, cell, toolOf()), cell };
    paint(cell, drag.value);
  };
  parent.onpointermove = ({ clientX, clientY }) => {
    const cell = drag ? cellAt(document.elementFromPoint(clientX, clientY)) : -1;
    if (drag && cell >= 0 && cell !== drag.cell) paint((drag.cell = cell), drag.value);
  };
  parent.onpointerup = () => {
    if (drag) onChange((given = structuredClone(board)));
    drag = null;
  };
  // The finger scrolled the page, and meant no change.
  parent.onpointercancel = () => drag && editBoard(parent, given, toolOf, onChange);
  parent.onkeydown = (event) => {
    const cell = cellAt(event.target);
    const key = event.key.toLowerCase();
    if (cell < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    const isPress = key === ' ' || key === 'enter';
    const value = isPress ? nextValue(board, cell, toolOf()) : typedValue(board, key, toolOf());
    if (!(key in moves) && value === undefined) return;
    event.preventDefault();
    if (value === undefined) return cells[cell + moves[key]]?.focus();
    paint(cell, value, key.length === 1 && !isPress ? Math.min(cell + 1, cells.length - 1) : cell);
    onChange((given = structuredClone(board)));
  };
  draw();
}
