// A board as a grid of elements. It shows what it is given, and knows no rule.

/**
 * @typedef {object} Board
 * @property {string} kind
 * @property {number} width
 * @property {number[]} cells In reading order: 0, 1, or 2 for open.
 * @property {string[]} signs Two for each cell, toward its right and below it: '=', 'x' or ' '.
 * @property {number[]} regions For each cell, from 0, or negative for none. Empty without regions.
 */

export const OPEN = 2;
export const LARGEST_DRAWN = 128;

/** @type {Record<string, {symbols: string[], names: string[]}>} */
export const LOOKS = {
  queens: { symbols: ['\u00d7', '\u265b'], names: ['blocked', 'a queen'] },
  binary: { symbols: ['0', '1'], names: ['0', '1'] },
  tango: { symbols: ['0', '1'], names: ['0', '1'] },
  stars: { symbols: ['\u00d7', '\u2605'], names: ['no star', 'a star'] },
};

/**
 * Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {Board} board */
export const heightOf = (board) => board.cells.length / board.width;
/** @param {Board} board @param {number} cell */
export const placeOf = (board, cell) => `(${Math.floor(cell / board.width) + 1}, ${(cell % board.width) + 1})`;
/** @param {string[]} rows In 0, 1 and '.'. */
export const cellsOfRows = (rows) => [...rows.join('')].map((symbol) => '01.'.indexOf(symbol));
/** @param {Board} board @param {number[][]} pairs Rows and columns, counted from 1. */
export const cellsOfPairs = (board, pairs = []) => pairs.map(([row, column]) => (row - 1) * board.width + column - 1);

/** @param {Board} board @param {number} cell */
function drawCell(board, cell) {
  const made = element('div', { className: 'cell', role: 'gridcell' }, element('span'));
  const region = board.regions[cell];
  if (region >= 0) made.style.setProperty('--ground', `hsl(${(region * 137 + 40) % 360} var(--tint))`);
  if (region === -1) made.style.setProperty('--ground', 'var(--rule)');
  ['right', 'below'].forEach((side, below) => {
    const sign = board.signs[2 * cell + below];
    const other = below ? cell + board.width : cell + 1;
    const isInside = below ? other < board.cells.length : other % board.width > 0;
    if (sign !== ' ') made.append(element('i', { className: `sign ${side}` }, sign === 'x' ? '\u00d7' : sign));
    if (isInside && board.regions[other] !== region) made.append(element('i', { className: `wall ${side}` }));
  });
  return made;
}

/** @param {Board} board @param {number} cell */
function surroundingsOf(board, cell) {
  const signs = ['on its right', 'below it'].flatMap((side, below) => {
    const sign = board.signs[2 * cell + below];
    return sign === ' ' ? [] : [`, ${sign === '=' ? 'equal to' : 'unlike'} the cell ${side}`];
  });
  return signs.join('') + (board.regions[cell] >= 0 ? `, region ${board.regions[cell] + 1}` : '');
}

/**
 * `show` fills in values beside the clues, and gives cells the class of their marks.
 * @param {Board} board @param {string} name
 */
export function drawBoard(board, name) {
  const longest = Math.max(board.width, heightOf(board));
  const cells = board.cells.map((_, cell) => drawCell(board, cell));
  /** @param {number} index */
  const label = (index) => element('b', { ariaHidden: 'true' }, longest <= 16 || (index + 1) % (longest > 40 ? 10 : 2) === 0 ? `${index + 1}` : '');
  const grid = element('div', { className: 'grid', role: 'grid', ariaLabel: name });
  const rows = Array.from({ length: heightOf(board) }, (_, row) => row);
  grid.append(...rows.map((row) => element('div', { role: 'row' }, ...cells.slice(row * board.width, (row + 1) * board.width))));
  const root = element('div', { className: 'board' },
    element('div', { className: 'across' }, ...cells.slice(0, board.width).map((_, column) => label(column))),
    element('div', { className: 'down' }, ...rows.map(label)), grid);
  root.style.setProperty('--columns', `${board.width}`);
  root.style.setProperty('--rows', `${heightOf(board)}`);

  /** @type {string[]} */
  const shown = [];
  /** @param {number[]} values @param {Record<string, number[]>} marks */
  function show(values = board.cells, marks = {}) {
    const { symbols, names } = LOOKS[board.kind];
    const marked = Object.entries(marks).map(([mark, list]) => ({ mark, set: new Set(list) }));
    cells.forEach((each, cell) => {
      const isClue = board.cells[cell] === values[cell] && values[cell] !== OPEN;
      const value = !isClue && !values[cell] && symbols[0] !== '0' ? OPEN : values[cell];
      const classes = [...(isClue ? ['given'] : []), ...marked.filter(({ set }) => set.has(cell)).map(({ mark }) => mark)];
      const said = [names[value] ?? 'empty', ...classes].join(', ');
      if (shown[cell] === said) return;
      shown[cell] = said;
      each.className = ['cell', ...classes].join(' ');
      each.children[0].textContent = symbols[value] ?? '';
      each.ariaLabel = `${placeOf(board, cell)}: ${said}${surroundingsOf(board, cell)}`;
    });
  }
  show();
  return { root, cells, show };
}
