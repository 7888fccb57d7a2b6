// solve gets rows of 0, 1 and null for an open cell, and the
// pairs of cells that are the same and that are opposite.
// A pair is [[row, column], [row, column]], counted from 0.
// It returns the rows filled in, or null if there is no solution.

function lineIsValid(line) {
  const count = (value) => line.filter((each) => each === value).length;
  return !/0,0,0|1,1,1/.test(line.join()) &&
    2 * Math.max(count(0), count(1)) <= line.length + 1;
}

function isValid(grid, row, column, same, opposite) {
  for (const [[a, b], [c, d]] of same)
    if (grid[a][b] !== null && grid[c][d] === 1 - grid[a][b]) return false;
  for (const [[a, b], [c, d]] of opposite)
    if (grid[a][b] !== null && grid[c][d] === grid[a][b]) return false;
  return lineIsValid(grid[row]) &&
    lineIsValid(grid.map((line) => line[column]));
}

function fill(grid, same, opposite) {
  const row = grid.findIndex((line) => line.includes(null));
  if (row < 0) return true;
  const column = grid[row].indexOf(null);
  for (const value of [0, 1]) {
    grid[row][column] = value;
    if (isValid(grid, row, column, same, opposite) &&
        fill(grid, same, opposite)) return true;
  }
  grid[row][column] = null;
  return false;
}

function solve(grid, same, opposite) {
  // The clues may break a rule.
  if (!grid.every((_, i) => isValid(grid, i, i, same, opposite))) return null;
  return fill(grid, same, opposite) ? grid : null;
}
