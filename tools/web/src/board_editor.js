// A board on which clues, signs and regions are set by pointer or keyboard.
import { OPEN, drawBoard } from '../../../src/jobs/output/walk/board.js';

/** @typedef {import('../../../src/jobs/output/walk/board.js').Board} Board */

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

/** @param {Board} board @param {number} cell @param {string} tool */
function apply(board, cell, tool) {
  const edge = 2 * cell + Number(tool === 'below');
  const hasNeighbour = tool === 'below' ? cell + board.width < board.cells.length : (cell + 1) % board.width > 0;
  if (tool === 'clue') board.cells[cell] = (board.cells[cell] + 2) % 3;
  else if (tool !== 'right' && tool !== 'below') board.regions[cell] = Number(tool);
  else if (hasNeighbour) board.signs[edge] = ' =x '[' =x'.indexOf(board.signs[edge]) + 1];
}

/**
 * Changes `board` in place. One cell at a time takes the focus, and arrows move it.
 * @param {HTMLElement} parent @param {Board} board @param {() => string} toolOf @param {() => void} onChange
 */
export function editBoard(parent, board, toolOf, onChange, focused = -1) {
  const { root, cells } = drawBoard(board, 'The puzzle. Arrows move, and Space changes a cell.');
  /** @type {Record<string, number>} */
  const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -board.width, ArrowDown: board.width };
  cells.forEach((each, cell) => {
    each.tabIndex = cell === Math.max(focused, 0) ? 0 : -1;
    if (board.regions[cell] >= 0) each.dataset.region = `${board.regions[cell] + 1}`;
    each.onfocus = () => cells.forEach((other) => (other.tabIndex = other === each ? 0 : -1));
    each.onclick = () => {
      apply(board, cell, toolOf());
      editBoard(parent, board, toolOf, onChange, cell);
      onChange();
    };
    each.onkeydown = (event) => {
      if (event.key in moves) cells[cell + moves[event.key]]?.focus();
      else if (event.key === ' ' || event.key === 'Enter') each.click();
      else return;
      event.preventDefault();
    };
  });
  parent.replaceChildren(root);
  cells[focused]?.focus({ preventScroll: true });
}
