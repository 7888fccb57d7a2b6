// The frame: the kind of puzzle, the three tabs, and the link, which is #TAB, #TAB=PUZZLE or
// #assignment=JSON.
import { assignment, openAssignment } from './assignment.js';
import { checkKind } from './check.js';
import './formula.js';
import { KINDS } from './kinds.js';
import { part } from './parts.js';
import { current, openKind } from './puzzle.js';
import { dropComplaint, openLine } from './reading.js';
import './solve.js';
import { kept } from './storage.js';
import { watch } from './watch.js';

const TABS = ['check', 'solve', 'watch'];
let tab = TABS[0];
let kind = '';

function showKind() {
  if (kind === current.kind) return;
  kind = current.kind;
  kept.set('kind', kind);
  part(`kind-${kind}`).checked = true;
  part('rules').textContent = KINDS[kind].rules;
  checkKind(kind);
}

function writeLink() {
  history.replaceState(null, '', tab === 'check' || !current.puzzle ? `#${tab}` : `#${tab}=${current.puzzle.line}`);
}

/** @param {string} chosen */
function showTab(chosen) {
  tab = chosen;
  for (const each of TABS) {
    part(each).hidden = each !== tab;
    part(`tab-${each}`).ariaSelected = `${each === tab}`;
  }
}

/** @param {string} chosen */
function chooseTab(chosen) {
  showTab(chosen);
  part(`tab-${tab}`).focus();
  writeLink();
  watch();
}

/** @param {string} hash */
async function followLink(hash) {
  const [, name, escaped] = /^#?([^=]*)=?(.*)/s.exec(hash) ?? [];
  const content = new URLSearchParams(`content=${escaped.replace(/\+/g, '%2B')}`).get('content') ?? '';
  if (name === 'assignment') {
    showTab('check');
    return openAssignment(content);
  }
  // The tab opens on the link's puzzle, and an error about the link is on "Solve and compare".
  if (content) showTab('solve');
  if (!content || await openLine(content)) showTab(TABS.includes(name) ? name : TABS[0]);
  writeLink();
  watch();
}

current.listeners.push(showKind, writeLink, watch, dropComplaint);
assignment.onChange = (isNew) => (isNew && assignment.kind !== kind ? openKind(assignment.kind) : checkKind(kind));
for (const each of Object.keys(KINDS)) part(`kind-${each}`).onchange = () => openKind(each);
for (const each of TABS) part(`tab-${each}`).onclick = () => chooseTab(each);
part('to-watch').onclick = () => chooseTab('watch');
part('to-solve').onclick = () => chooseTab('solve');
window.onhashchange = () => followLink(location.hash);

const { hash } = location;
const earlier = kept.get('assignment');
showTab(TABS.find((each) => hash === `#${each}`) ?? (/^#(solve|watch)=/.test(hash) ? 'solve' : tab));
if (earlier && !hash.startsWith('#assignment')) openAssignment(earlier, false);
await openKind(Object.keys(KINDS).find((each) => each === kept.get('kind')) ?? 'queens');
if (hash.includes('=')) await followLink(hash);
