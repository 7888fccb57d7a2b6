// Small things that the three jobs share.
import { cellsOfRows, drawBoard, element } from '../../../src/jobs/output/walk/board.js';

/** @typedef {import('../../../src/jobs/output/walk/board.js').Board} Board */

/** An element of index.html. Its type is that of an input, which has all that the others need. @param {string} id */
export const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {HTMLElement} select @param {string[][]} options Values, each perhaps with its label. */
export function fill(select, options) {
  const old = Reflect.get(select, 'value');
  select.replaceChildren(...options.map(([value, label = value]) => element('option', { value, selected: value === old }, label)));
}

/** @param {'good' | 'bad' | 'open'} mood @param {string} text */
export const heading = (mood, text) => element('h3', { className: `verdict ${mood}` }, text);

/** @param {string} caption @param {Board} board @param {number[]} values @param {number[]} causes */
export function figure(caption, board, values = board.cells, causes = []) {
  const drawn = drawBoard(board, caption);
  drawn.show(values, { cause: causes });
  return element('figure', {}, element('figcaption', {}, caption), drawn.root);
}

/** The cells of a record's solution: rows, or for queens each row's column. @param {any[]} solution */
export function cellsOfSolution(solution) {
  if (typeof solution[0] === 'string') return cellsOfRows(solution);
  return solution.flatMap((column) => solution.map((_, index) => Number(index + 1 === column)));
}

/** Takes a file from the picker, or dropped on the area. @param {HTMLInputElement} picker @param {HTMLElement} area @param {(file: File) => void} take */
export function acceptFiles(picker, area, take) {
  picker.onchange = () => {
    if (picker.files?.length) take(picker.files[0]);
    picker.value = '';
  };
  area.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  area.addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take(event.dataTransfer.files[0]);
  }, { capture: true });
}

/** What survives a reload. A browser may refuse to keep anything. */
export const kept = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(`puzzlesat 1 ${key}`);
    } catch {
      return null;
    }
  },
  /** Tells whether it is kept. @param {string} key @param {string} value */
  set(key, value) {
    try {
      localStorage.setItem(`puzzlesat 1 ${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
};
