// Small things that the three jobs share.
import { cellsOfRows, drawBoard, element } from '../../../src/jobs/output/walk/board.js';
import { kept } from './storage.js';

/** @typedef {import('../../../src/jobs/output/walk/board.js').Board} Board */

/** An element of index.html. Its type is that of an input, which has all that the others need. @param {string} id */
export const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** These controls keep their values past a reload. @param {string[]} ids */
export function remember(...ids) {
  for (const id of ids) {
    const control = part(id);
    const usual = control.value;
    control.value = kept.get(`control ${id}`) ?? usual;
    control.value ||= usual; // A list takes no value that it lacks.
    for (const event of ['input', 'change']) control.addEventListener(event, () => kept.set(`control ${id}`, control.value));
  }
}

/** @param {HTMLElement} select @param {string[][]} options Values, each perhaps with its label. */
export function fill(select, options) {
  const old = kept.get(`control ${select.id}`) ?? Reflect.get(select, 'value');
  select.replaceChildren(...options.map(([value, label = value]) => element('option', { value, selected: value === old }, label)));
}

/** @param {'good' | 'bad' | 'open'} mood @param {string} text */
export const heading = (mood, text) => element('h3', { className: `verdict ${mood}` }, text);

/** @param {string} text */
export const note = (text) => element('p', { className: 'note' }, text);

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

/** Takes a file from a picker, or dropped on the area. @param {HTMLInputElement[]} pickers @param {HTMLElement} area @param {(file: File) => void} take */
export function acceptFiles(pickers, area, take) {
  for (const picker of pickers) {
    picker.onchange = () => {
      if (picker.files?.length) take(picker.files[0]);
      picker.value = '';
    };
  }
  area.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  area.addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take(event.dataTransfer.files[0]);
  }, { capture: true });
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
