// The frame: the kind of puzzle, the three tabs, and the link, which is #TAB or #TAB=PUZZLE.
import { checkKind } from './check.js';
import { KINDS } from './kinds.js';
import { kept, part } from './parts.js';
import { current, openLine } from './puzzle.js';
import { solveAnew } from './solve.js';
import { watch } from './watch.js';

const TABS = ['check', 'solve', 'watch'];
/** The latest puzzle of each kind. @type {Record<string, string>} */
const lines = {};
let tab = TABS[0];
let kind = '';

/** @param {string} chosen */
function showKind(chosen) {
  kind = chosen;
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
    Object.assign(part(`tab-${each}`), { ariaSelected: `${each === tab}`, tabIndex: each === tab ? 0 : -1 });
  }
}

/** @param {string} chosen */
function chooseTab(chosen) {
  showTab(chosen);
  part(`tab-${tab}`).focus();
  writeLink();
  watch();
}

async function followLink() {
  const [, name, escaped] = /^#?([^=]*)=?(.*)/s.exec(location.hash) ?? [];
  const line = new URLSearchParams(`line=${escaped.replace(/\+/g, '%2B')}`).get('line');
  showTab(TABS.includes(name) ? name : TABS[0]);
  if (line) await openLine(line);
  if (line && !current.puzzle) {
    part('pasted').value = line;
    showTab('solve');
  } else if (!current.puzzle) {
    await openLine(KINDS[kind].example);
  }
  if (current.puzzle) watch();
}

current.onChange = () => {
  if (current.puzzle) {
    lines[current.puzzle.kind] = current.puzzle.line;
    showKind(current.puzzle.kind);
  }
  writeLink();
  solveAnew();
  watch();
};
for (const each of Object.keys(KINDS)) {
  part(`kind-${each}`).onchange = () => {
    showKind(each);
    openLine(lines[each] ?? KINDS[each].example);
  };
}
TABS.forEach((each, index) => {
  part(`tab-${each}`).onclick = () => chooseTab(each);
  part(`tab-${each}`).onkeydown = ({ key }) => {
    if (key === 'ArrowLeft' || key === 'ArrowRight') chooseTab(TABS[(index + (key === 'ArrowLeft' ? 2 : 1)) % TABS.length]);
  };
});
part('to-watch').onclick = () => chooseTab('watch');
part('to-solve').onclick = () => chooseTab('solve');
window.onhashchange = followLink;
showKind(Object.keys(KINDS).find((each) => each === kept.get('kind')) ?? 'queens');
followLink();
