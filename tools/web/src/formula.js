// The puzzle's formula, for another SAT solver, and that solver's answer.
import { Station } from './helper.js';
import { cellsOfSolution, download, figure, fill, heading, note, part, remember } from './parts.js';
import { current, readyPuzzle } from './puzzle.js';
import { kept } from './storage.js';

const MOST_DOWNLOADS = 50;

const encoding = new Station(part('formula-station'));
const decoding = new Station(part('decode-station'));

/** The latest first. @returns {{line: string, encoding: string, name: string}[]} */
const downloads = () => kept.getJson('downloads') ?? [];

function measure() {
  part('formula-size').textContent = '';
  if (!current.puzzle || !part('formula').hasAttribute('open')) return;
  encoding.during('Encoding', async () => {
    const { variables, clauses } = await encoding.ask('measure', readyPuzzle().line, part('encoding').value);
    part('formula-size').textContent = `${variables.toLocaleString('en')} variables, ${clauses.toLocaleString('en')} clauses`;
  });
}

/** @param {string} ending */
function save(ending) {
  return encoding.during('Encoding', async () => {
    const { line, kind } = readyPuzzle();
    const chosen = part('encoding').value;
    const name = `${kind}-${chosen}.${ending}`;
    download(name, await encoding.ask('encode', line, chosen, name));
    kept.setJson('downloads', [{ line, encoding: chosen, name }, ...downloads()].slice(0, MOST_DOWNLOADS));
    if (!part('formula-size').textContent) measure();
  });
}

/** A model is of the file that was downloaded, whatever the controls have come to say since. */
function decode() {
  part('decoded').replaceChildren();
  return decoding.during('Decoding', async () => {
    const { line, board } = readyPuzzle();
    const file = downloads().find((each) => each.line === line);
    const chosen = file?.encoding ?? part('encoding').value;
    part('decoded').append(note(`Read as the answer to ${file ? `${file.name}, your latest download of this puzzle` : `the ${chosen} encoding`}.`));
    const { status, solution } = await decoding.ask('decode', line, chosen, part('model').value);
    part('decoded').append(solution ? heading('good', 'Solved and checked')
      : heading('open', status === 'unknown' ? 'The solver did not finish' : 'No solution, the solver says; that is not checked'));
    if (solution && board) part('decoded').append(figure('The solver\u2019s model', board, cellsOfSolution(solution)));
  });
}

function dropDecoded() {
  decoding.stop();
  decoding.complain('');
  part('decoded').replaceChildren();
}

current.listeners.push(() => {
  encoding.stop();
  encoding.complain('');
  dropDecoded();
  if (current.puzzle) fill(part('encoding'), current.puzzle.encodings.map((name) => [name]));
  measure();
});
remember('encoding', 'model');
part('encoding').onchange = part('formula').ontoggle = measure;
part('model').oninput = dropDecoded;
part('plain').onclick = () => save('cnf');
part('packed').onclick = () => save('cnf.gz');
part('decode').onclick = decode;
