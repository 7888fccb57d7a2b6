// The assignment that is open, from a file or a link, and its statement.
import { marked } from 'marked';
import { Station } from './helper.js';
import { part } from './parts.js';
import { kept } from './storage.js';

const station = new Station(part('assignment-station'));

export const assignment = {
  /** Both are empty while none is open. */
  text: '',
  kind: '',
  /** @type {(isNew: boolean) => void} */
  onChange() {},
};

/** @param {string} text @param {string} kind @param {boolean} isNew */
function adopt(text, kind, isNew) {
  Object.assign(assignment, { text, kind });
  kept.set('assignment', text);
  assignment.onChange(isNew);
}

/** @param {string} text @param {boolean} isNew Otherwise it was kept from an earlier visit. */
export function openAssignment(text, isNew = true) {
  return station.during('Reading the assignment', async () => {
    if (!text.includes('{')) throw new Error('This is no assignment.json.');
    const { kind, handout } = await station.ask('cases', text);
    // The statement is the core's own text, with only numbers from the file.
    part('statement').innerHTML = marked.parse(handout['README.md'], { async: false });
    part('assignment-link').setAttribute('href', `#assignment=${encodeURIComponent(JSON.stringify(JSON.parse(text)))}`);
    adopt(text, kind, isNew);
  });
}

part('close-assignment').onclick = () => adopt('', '', false);
