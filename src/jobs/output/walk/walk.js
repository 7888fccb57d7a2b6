import { LARGEST_DRAWN, LOOKS, cellsOfPairs, cellsOfRows, drawBoard, element, heightOf, placeOf } from './board.js';
// Steps through a textbook search. walk.c writes the data, and drops the line above.

/**
 * @typedef {[string, number, number, string, ...number[]]} Step The event, cell, value, rule and causes.
 * @typedef {object} Search
 * @property {string} kind
 * @property {string[]} rows
 * @property {[number, number, number, number, string][]} [signs]
 * @property {(number | null)[][]} [regions]
 * @property {Record<string, string>} rules Their sentences, by their names.
 * @property {number} limit Of solutions; 0 for all.
 * @property {boolean} is_cut
 * @property {string} [message] If the clues break a rule: how, and in which cells.
 * @property {number[][]} [cells]
 * @property {Step[]} steps
 * @typedef {{step: number, parent: Call | null, depth: number, leaf: number, end: string}} Call
 */

/** @type {Record<string, string>} */
const CHOICES = { queens: 'square of the next row', stars: 'cell for the next star' };
const SPEEDS = [1, 2, 4, 10, 30, 100, 500];

/** @param {Search} search @returns {import('./board.js').Board} */
function boardOf({ kind, rows, signs = [], regions = [] }) {
  const width = rows[0].length;
  const edges = Array(2 * width * rows.length).fill(' ');
  for (const [row, column, otherRow, , sign] of signs) edges[2 * ((row - 1) * width + column - 1) + otherRow - row] = sign;
  return { kind, width, cells: cellsOfRows(rows), signs: edges, regions: regions.flat().map((each) => (each ?? -1) - 1) };
}

/**
 * The tree of calls, and the call that stands after each step. A first child is right below its parent.
 * @param {Step[]} steps
 */
function growTree(steps) {
  /** @type {Call[]} */
  const calls = [{ step: 0, parent: null, depth: 0, leaf: 0, end: '' }];
  const standing = [calls[0]];
  steps.forEach(([event], index) => {
    const parent = standing[index];
    const latest = calls[calls.length - 1];
    if (event === 'solution') parent.end = event;
    if (event === 'place' || event === 'refuse')
      calls.push({ step: index + 1, parent, depth: parent.depth + 1, leaf: latest.leaf + Number(latest !== parent), end: event });
    standing.push(event === 'place' ? calls[calls.length - 1] : (event === 'undo' && parent.parent) || parent);
  });
  return { calls, standing };
}

/** @param {Call | null} call @returns {Call[]} */
function pathTo(call) {
  const path = [];
  for (; call?.parent; call = call.parent) path.push(call);
  return path;
}

/** @param {Call[]} calls */
function drawTree(calls) {
  const root = element('div', { className: 'tree', role: 'img' });
  root.innerHTML = '<svg viewBox="-2 -3 104 106" preserveAspectRatio="none">' +
    '<path class="refuse"/><path class="place"/><path class="standing"/><path class="solution"/></svg>';
  const [refused, placed, current, solved] = root.querySelectorAll('path');
  const deepest = calls.reduce((most, call) => Math.max(most, call.depth), 1);
  /** @param {number} count @param {Call} standing */
  function show(count, standing) {
    const made = calls.filter((call) => call.step <= count);
    const leaves = Math.max(made[made.length - 1].leaf, 12);
    /** @param {Call} call */
    const point = (call) => `${((100 * call.leaf) / leaves).toFixed(2)} ${((100 * call.depth) / deepest).toFixed(2)}`;
    /** @param {Call[]} some */
    const edges = (some) => some.map((call) => (call.parent ? `M${point(call.parent)}L${point(call)}` : '')).join('');
    refused.setAttribute('d', edges(made.filter((call) => call.end === 'refuse')));
    placed.setAttribute('d', edges(made.filter((call) => call.end !== 'refuse')));
    current.setAttribute('d', edges(pathTo(standing)));
    solved.setAttribute('d', made.map((call) => (call.end === 'solution' && call.step < count ? `M${point(call)}h0` : '')).join(''));
    root.ariaLabel = `The tree of ${made.length - 1} tries so far, now at depth ${standing.depth}`;
  }
  return { root, show };
}

/** @param {string} kind */
function drawCode(kind) {
  const lines = [
    ['start', 'def search():'],
    ['solution', '  if full: report it; return'],
    ['', `  for each ${CHOICES[kind] ?? 'value of the next cell'}:`],
    ['refuse', '    if it breaks a rule: continue'],
    ['place', '    place it; search()'],
    ['undo', '    take it back'],
  ].map(([event, text]) => ({ event, line: element('li', {}, text) }));
  /** @param {string} now */
  const show = (now) => lines.forEach(({ event, line }) => (line.ariaCurrent = event === now ? 'step' : null));
  return { root: element('ol', { className: 'code' }, ...lines.map(({ line }) => line)), show };
}

/** @param {Search} search */
function endOf(search) {
  const found = search.steps.filter(([event]) => event === 'solution').length;
  const solutions = `${found} solution${found === 1 ? '' : 's'}`;
  if (search.message) return `No solution: the clues already break a rule, as ${search.message}.`;
  if (search.is_cut) return `Cut short: only the first ${search.steps.length} steps are here, with ${solutions}.`;
  if (!found) return 'No solution: every choice has been tried.';
  if (found === search.limit) return found === 1 ? 'Solved: the search stops at its first solution.' : `Solved: the search stops at ${solutions}.`;
  return `The search is over, and there ${found === 1 ? 'is' : 'are'} exactly ${solutions}.`;
}

/** @param {import('./board.js').Board} board @param {Step | undefined} step @param {Search['rules']} rules */
function describe(board, step, rules) {
  if (!step) return 'Press Play, or step forward.';
  const [event, cell, value, rule] = step;
  const choice = `${LOOKS[board.kind].names[value]} at ${placeOf(board, cell)}`;
  if (event === 'solution') return 'The board is full: a solution.';
  if (event === 'undo') return `Take back ${choice}: nothing more is to be found below it.`;
  return `Try ${choice}: ${event === 'place' ? 'placed.' : `refused. ${rules[rule]}`}`;
}

/** @param {import('./board.js').Board} board */
function titleOf({ kind, width, cells }) {
  const size = `${width}x${cells.length / width}`;
  return `The textbook search on ${/^(8|11x|18x)/.test(size) ? 'an' : 'a'} ${size} ${kind} puzzle`;
}

/**
 * The buttons, the slider and the keys. They act while `root` is on the screen.
 * @param {HTMLElement} root @param {Step[]} steps @param {(count: number) => void} show
 */
function drawControls(root, steps, show) {
  let shown = 0;
  let timer = 0;
  const slider = element('input', { type: 'range', min: '0', max: `${steps.length}`, ariaLabel: 'Step' });
  const speed = element('select', {}, ...SPEEDS.map((each) => element('option', { value: `${each}`, selected: each === 4 }, `${each} a second`)));
  const place = element('output', { ariaLive: 'off' });
  /** @param {number} count */
  function go(count) {
    shown = Math.max(0, Math.min(steps.length, count));
    slider.value = `${shown}`;
    place.textContent = `step ${shown} of ${steps.length}`;
    show(shown);
  }
  function pause() {
    clearTimeout(timer);
    timer = 0;
    play.textContent = 'Play';
    root.ariaBusy = null;
  }
  function tick() {
    const stride = Math.ceil(Number(speed.value) / 30);
    go(shown + stride);
    timer = window.setTimeout(tick, (1000 * stride) / Number(speed.value));
    if (shown === steps.length || !root.offsetParent) pause();
  }
  function toggle() {
    if (timer) return pause();
    if (shown === steps.length) go(0);
    play.textContent = 'Pause';
    root.ariaBusy = 'true';
    tick();
  }
  /** @param {() => number} target */
  const jump = (target) => () => {
    pause();
    go(target());
  };
  /** @param {string} wanted */
  const next = (wanted) => jump(() => steps.findIndex(([event], index) => index >= shown && event === wanted) + 1 || steps.length);
  /** @type {Record<string, () => void>} */
  const keys = {
    arrowleft: jump(() => shown - 1), arrowright: jump(() => shown + 1), home: jump(() => 0), end: jump(() => steps.length),
    ' ': toggle, b: next('undo'), s: next('solution'),
  };
  const [back, play, ...rest] = [['Back', 'arrowleft'], ['Play', ' '], ['Forward', 'arrowright'], ['Next backtrack', 'b'], ['Next solution', 's']]
    .map(([name, key]) => element('button', { type: 'button', onclick: keys[key] }, name));
  play.className = 'primary';
  slider.oninput = jump(() => Number(slider.value));
  document.onkeydown = (event) => {
    const action = keys[event.key.toLowerCase()];
    const target = /** @type {Element} */ (event.target);
    // Space presses the control that has the focus. All else is the walk's, wherever the focus is.
    const isTheirs = event.key === ' ' && target.matches('button:not([role=tab]), select, [type=checkbox]');
    if (!action || !root.offsetParent || isTheirs || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  const bar = element('div', { className: 'bar' }, back, play, ...rest, element('label', {}, 'Speed ', speed));
  return { go, parts: [bar, element('div', { className: 'bar' }, slider, place)] };
}

/** @param {HTMLElement} parent @param {Search} search @param {number} first The step to start at. */
export function showWalk(parent, search, first = 0) {
  const board = boardOf(search);
  if (Math.max(board.width, heightOf(board)) > LARGEST_DRAWN)
    return parent.replaceChildren(element('p', {}, `A side of more than ${LARGEST_DRAWN} is too large to draw. ${endOf(search)}`));
  const { steps } = search;
  const { calls, standing } = growTree(steps);
  const [drawn, tree, code] = [drawBoard(board, 'The board'), drawTree(calls), drawCode(board.kind)];
  const said = element('span');
  const ending = element('strong', { className: 'ending' });
  const root = element('div', { className: 'walk' });
  const controls = drawControls(root, steps, (count) => {
    const step = steps[count - 1];
    const [event = 'start', cell = 0, value = 0, , ...causes] = step ?? [];
    const values = [...board.cells];
    const held = pathTo(standing[count]).map((call) => steps[call.step - 1]);
    for (const each of held) values[each[1]] = each[2];
    if (event === 'refuse') values[cell] = value;
    const isOver = count === steps.length;
    drawn.show(values, {
      [event]: event === 'solution' ? held.map((each) => each[1]) : step ? [cell] : [],
      cause: isOver && search.cells ? cellsOfPairs(board, search.cells) : causes.filter((each) => each !== cell || causes.length === 1),
    });
    tree.show(count, standing[count]);
    code.show(event);
    said.textContent = steps.length ? `${describe(board, step, search.rules)} ` : '';
    ending.textContent = isOver ? endOf(search) : '';
  });
  /** @param {string} text */
  const note = (text) => element('p', { className: 'note' }, text);
  root.append(element('h2', {}, titleOf(board)),
    element('div', { className: 'columns' },
      element('div', {},
        element('div', { className: 'stage' },
          ...(search.is_cut ? [note(`This search is long, so only its first ${steps.length} steps are here.`)] : []),
          drawn.root, element('p', { className: 'said', role: 'status' }, said, ending), ...controls.parts),
        note('Clues are underlined. A refused try is struck out, and its causes are ringed.')),
      element('div', {}, element('h3', {}, 'The recursion'), code.root, element('h3', {}, 'The calls so far'), tree.root,
        note('Thick: the calls that stand now. Dashed: refused. A dot: a solution.'))),
    note('Keys: \u2190 and \u2192 step, Home and End jump, Space plays, B goes to the next backtrack and S to the next solution.'));
  parent.replaceChildren(root);
  controls.go(first);
}
