// Puzzles that are pasted, dropped, or in a link.
import { element } from '../../../src/jobs/output/walk/board.js';
import { Station } from './helper.js';
import { acceptFiles, part, remember } from './parts.js';
import { adopt, current, setIdle } from './puzzle.js';

const LARGEST_FILE = 64 << 20;

const station = new Station(part('read-station'));
/** @type {import('./worker/work.js').Puzzle[]} */
let collection = [];

/** What the controls say binds. @returns {import('./worker/work.js').Choices} */
const choices = () => ({
  kind: current.kind,
  stars: current.kind === 'stars' ? Number(part('read-stars').value) : 0,
  allowsRepeats: current.kind === 'binary' && part('repeats').checked,
  base: Number(part('base').value),
  field: part('field').value.trim(),
});

/**
 * Tells whether it held a puzzle.
 * @param {string} name @param {Blob} content @param {import('./worker/work.js').Choices} chosen @param {string} advice
 */
async function read(name, content, chosen, advice) {
  let isRead = false;
  await station.during('Reading', async () => {
    const { puzzles, trouble } = content.size > LARGEST_FILE ? { puzzles: [], trouble: `${name} is past the limit of 64 MiB` }
      : await station.ask('read', name, new Uint8Array(await content.arrayBuffer()), chosen);
    isRead = puzzles.length > 0;
    if (isRead) collection = puzzles;
    if (isRead) await adopt(puzzles[0]);
    else setIdle(true);
    part('which').replaceChildren(...collection.map((_, index) => element('option', {}, `${index + 1}`)));
    part('which-choice').hidden = collection.length < 2;
    if (trouble || puzzles.length > 1) part('import').toggleAttribute('open', true);
    station.complain(isRead ? trouble : `${trouble}. ${advice}`);
  });
  return isRead;
}

/** @param {string} name @param {Blob} content */
const readAsChosen = (name, content) => read(name, content, choices(), `It was read as ${part(`kind-${current.kind}`).labels?.[0].textContent?.trim()}, which is chosen at the top.`);

/** @param {string} line */
export const openLine = (line) => read('link', new Blob([line]), {}, 'The link may have been cut short.');

export const dropComplaint = () => station.complain('');

remember('pasted', 'base', 'field');
part('stars').addEventListener('change', () => (part('read-stars').value = part('stars').value));
part('read').onclick = () => readAsChosen('text', new Blob([part('pasted').value]));
part('which').onchange = () => adopt(collection[Number(part('which').value) - 1]);
acceptFiles([part('puzzle-file')], part('solve'), (file) => readAsChosen(file.name, file));
