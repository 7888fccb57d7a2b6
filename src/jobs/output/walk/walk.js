// Steps through `search`, which the page defines just above.
/* global search */
const part = (id) => document.getElementById(id);
const last = search.steps.length;
const { width, signs = [], regions = [] } = search.markings;
let shown = 0;
let timer = null;

/** @returns {HTMLTableCellElement[][]} */
function drawBoard() {
  const board = part("board");
  const addLabel = (row, text) => { row.appendChild(document.createElement("th")).textContent = text; };
  board.style.setProperty("--cell", `${Math.max(12, Math.min(48, 420 / width))}px`);
  const heading = board.insertRow();
  for (let column = 0; column <= width; column++) addLabel(heading, column || "");
  return search.rows.map((clues, index) => {
    const row = board.insertRow();
    addLabel(row, index + 1);
    return Array.from(clues, () => row.insertCell());
  });
}

const cells = drawBoard();

for (const [row, column, otherRow, , sign] of signs) {
  cells[row - 1][column - 1].dataset[otherRow > row ? "below" : "right"] = sign === "x" ? "\u00d7" : sign;
}
regions.forEach((line, row) => line.forEach((region, column) => {
  const { style } = cells[row][column];
  const wall = (other) => (other === region ? "" : "3px solid #222");
  style.background = region ? `hsl(${(region * 137) % 360} 70% 88%)` : "#999";
  style.borderTop = wall((regions[row - 1] || [])[column]);
  style.borderBottom = wall((regions[row + 1] || [])[column]);
  style.borderLeft = wall(line[column - 1]);
  style.borderRight = wall(line[column + 1]);
}));

/** @param {Array} step @returns {string} */
function nameOf([, row, column, value]) {
  return `${search.symbols[value]} at (${row + 1}, ${column + 1})`;
}

/** @param {Array|undefined} step @returns {string} */
function describe(step) {
  if (!step) return "The search has not started.";
  return {
    place: `Try ${nameOf(step)}: placed.`,
    refuse: `Try ${nameOf(step)}: refused by the rule '${step[4]}'.`,
    undo: `Undo ${nameOf(step)}: nothing more is to be found below it.`,
    solution: "The board is full: a solution.",
  }[step[0]];
}

/** The placements that stand after so many steps. @param {number} count @returns {Array[]} */
function stackAfter(count) {
  const stack = [];
  for (const step of search.steps.slice(0, count)) {
    if (step[0] === "place") stack.push(step);
    if (step[0] === "undo") stack.pop();
  }
  return stack;
}

/** @param {Array} step @param {string} style */
function mark([, row, column, value], style) {
  if (style !== "undo") cells[row][column].textContent = search.symbols[value];
  cells[row][column].classList.add(style);
}

/** @param {number} count */
function show(count) {
  shown = Math.max(0, Math.min(last, count));
  const step = search.steps[shown - 1];
  const stack = stackAfter(shown);
  search.rows.forEach((clues, row) => Array.from(clues).forEach((clue, column) => {
    const isClue = clue !== search.symbols[2];
    cells[row][column].textContent = isClue ? clue : "";
    cells[row][column].className = isClue ? "clue" : "";
  }));
  stack.forEach((held) => mark(held, "held"));
  if (step) (step[0] === "solution" ? stack : [step]).forEach((each) => mark(each, step[0]));
  part("stack").replaceChildren(...stack.map((held) =>
    Object.assign(document.createElement("li"), { textContent: nameOf(held) })));
  part("stack").scrollTop = part("stack").scrollHeight;
  part("said").textContent = describe(step);
  part("place").textContent = `step ${shown} of ${last}`;
  part("slider").value = shown;
}

function togglePlay() {
  clearInterval(timer);
  timer = timer ? null : setInterval(() => (shown < last ? show(shown + 1) : togglePlay()), 250);
  part("play").textContent = timer ? "Pause" : "Play";
}

function skipToSolution() {
  show(search.steps.findIndex((step, index) => index >= shown && step[0] === "solution") + 1 || last);
}

const keys = {
  ArrowLeft: () => show(shown - 1),
  ArrowRight: () => show(shown + 1),
  Home: () => show(0),
  End: () => show(last),
  " ": togglePlay,
  s: skipToSolution,
};
document.addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
part("back").onclick = keys.ArrowLeft;
part("forward").onclick = keys.ArrowRight;
part("play").onclick = togglePlay;
part("skip").onclick = skipToSolution;
part("slider").max = last;
part("slider").oninput = (event) => show(Number(event.target.value));
part("title").textContent = `The textbook search on a ${width}x${search.rows.length} ${search.kind} puzzle`;
part("cut").textContent = search.isCut ? `Only the first ${last} steps are here.` : "";
show(Number(location.hash.slice(1)) || 0);
