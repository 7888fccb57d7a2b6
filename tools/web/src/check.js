// "Check my solver". Python and JavaScript run here. Another language runs on the learner's own
// machine, and its output is judged here.
import { element } from '../../../src/jobs/output/walk/board.js';
import { assignment, openAssignment } from './assignment.js';
import { makeCodeEditor } from './code_editor.js';
import { exampleOf } from './examples.js';
import { Station } from './helper.js';
import { auditWithinLimits } from './limits.js';
import { acceptFiles, download, part, remember } from './parts.js';
import { KeptCode, kept } from './storage.js';
import { drawVerdict } from './verdict.js';

const LARGEST_SOURCE = 1 << 20;
const REDIRECTS = '< cases.txt > output.txt';

/** `commands` run it elsewhere. @type {Record<string, {option: string, file: string, endings: RegExp, commands?: string}>} */
const LANGUAGES = {
  py: { option: 'python', file: 'solver.py', endings: /\.py$/i },
  js: { option: 'javascript', file: 'solver.js', endings: /\.[cm]?js$/i },
  java: { option: 'java', file: 'Solver.java', endings: /\.java$/i, commands: `java Solver.java ${REDIRECTS}` },
  c: { option: 'c', file: 'solver.c', endings: /\.c$/i, commands: `gcc -O2 -o solver solver.c\n./solver ${REDIRECTS}\n(on Windows: solver ${REDIRECTS})` },
  cpp: { option: 'cpp', file: 'solver.cpp', endings: /\.(cpp|cc|cxx)$/i, commands: `g++ -O2 -std=c++17 -o solver solver.cpp\n./solver ${REDIRECTS}\n(on Windows: solver ${REDIRECTS})` },
};

const station = new Station(part('check-station'));
const editor = makeCodeEditor(part('editor'), takeEdit, audit);
let kind = '';
let code = new KeptCode('');
/** What the editor was given that is not the learner's own, and so is not kept. */
let example = '';

const language = () => LANGUAGES[part('language').value];
const isAssigned = () => assignment.kind === kind;
const subject = () => (isAssigned() ? assignment.text : kind);

/** A verdict is about the code and the choices that it was given for. */
function dropVerdict() {
  station.stop();
  station.complain('');
  part('verdict').replaceChildren();
}

function listVersions() {
  const others = code.versions().filter((text) => text !== editor.text());
  part('versions').hidden = !others.length;
  part('versions').replaceChildren(element('option', {}, 'Your earlier code'),
    ...others.map((value, index) => element('option', { value }, `${index + 1}: ${value.split('\n').length} lines`)));
}

function takeEdit() {
  dropVerdict();
  if (editor.text() !== example && !code.save(editor.text())) station.complain('This browser will not keep your code past a reload.');
  listVersions();
}

/** @param {string} text @param {boolean} isOwn */
function replaceCode(text, isOwn) {
  example = isOwn ? '' : text;
  code.leave();
  editor.replace(text);
}

/** @param {string} sort 'working', 'faulty' or 'starter' */
const fetchExample = (sort) => (sort === 'starter' ? station.ask('starter', subject(), language().option) : exampleOf(kind, part('language').value, sort === 'faulty'));

async function openCode() {
  const { commands = '' } = language();
  const opened = (code = new KeptCode(`${kind} ${part('language').value}`));
  dropVerdict();
  part('check').classList.toggle('assigned', isAssigned());
  part('assignment').hidden = !isAssigned();
  part('own-language').hidden = part('run-choices').hidden = Boolean(commands);
  part('other-language').hidden = !commands;
  part('command').textContent = commands;
  const own = opened.open();
  editor.open(own ?? '', part('language').value);
  listVersions();
  if (commands || own !== null) return;
  const text = await fetchExample(isAssigned() ? 'starter' : 'working');
  if (opened === code && !editor.text()) editor.open((example = text), part('language').value);
}

/** @param {string} label @param {() => Promise<Parameters<typeof drawVerdict>[0]>} work */
function showVerdictOf(label, work) {
  dropVerdict();
  return station.during(label, async () => {
    part('verdict').replaceChildren(...drawVerdict(await work(), editor.showLine));
    part('verdict').firstElementChild?.scrollIntoView({ block: 'nearest' });
  });
}

function audit() {
  const options = isAssigned() ? [] : [`timeout=${part('seconds').value}`, ...(part('largest').value ? [`max-size=${part('largest').value}`] : [])];
  return showVerdictOf('Starting', () => auditWithinLimits(station, subject(), language().file, editor.text(), options));
}

/** @param {File} file @param {string} chosen */
async function openSource(file, chosen) {
  if (file.size > LARGEST_SOURCE) throw new Error(`${file.name} is past the limit of 1 MiB for a source.`);
  part('language').value = chosen;
  kept.set('control language', chosen);
  await openCode();
  if (language().commands) throw new Error(`${file.name} cannot run in a browser. Follow the four steps, and open its output here.`);
  replaceCode(await file.text(), true);
}

/** @param {File} file */
async function takeFile(file) {
  const chosen = Object.keys(LANGUAGES).find((each) => LANGUAGES[each].endings.test(file.name));
  if (/\.json$/i.test(file.name)) return openAssignment(await file.slice(0, LARGEST_SOURCE).text());
  if (chosen) return station.during('Loading', () => openSource(file, chosen));
  return showVerdictOf('Judging the output', async () => station.ask('judge', subject(), file.name, new Uint8Array(await file.arrayBuffer())));
}

/** Shows the code for this kind, and its assignment if one is open. @param {string} chosen */
export function checkKind(chosen) {
  kind = chosen;
  station.during('Loading', openCode);
}

remember('language', 'largest', 'seconds');
part('language').onchange = () => checkKind(kind);
part('largest').onchange = part('seconds').onchange = dropVerdict;
part('audit').onclick = audit;
part('versions').onchange = () => replaceCode(part('versions').value, true);
for (const sort of ['working', 'faulty', 'starter'])
  part(sort).onclick = () => station.during('Loading', async () => replaceCode(await fetchExample(sort), false));
part('get-starter').onclick = () => station.during('Loading', async () => download(language().file, await fetchExample('starter')));
part('get-cases').onclick = () => station.during('Making the cases', async () => download('cases.txt', (await station.ask('cases', subject())).input));
acceptFiles([part('source-file'), part('output-file')], part('check'), takeFile);
kept.listen((key) => key === code.key && (code.isShown ? checkKind(kind) : listVersions()));
