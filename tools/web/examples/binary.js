// solve(grid) gets rows of 0, 1 and null for an open cell.
// It returns them filled in, or null if there is no solution.

function lineIsValid(line) {
  const count = (value) => line.filter((each) => each === value).length;
  return !/0,0,0|1,1,1/.test(line.join()) &&
    2 * Math.max(count(0), count(1)) <= line.length + 1;
}

function repeats(line, others) {
  return !line.includes(null) &&
    others.some((other) => other.join() === line.join());
}

function isValid(grid, row, column) {
  const columns = grid[0].map((_, j) => grid.map((line) => line[j]));
  return lineIsValid(grid[row]) && lineIsValid(columns[column]) &&
    !repeats(grid[row], grid.filter((_, i) => i !== row)) &&
    !repeats(columns[column], columns.filter((_, j) => j !== column));
}

function fill(grid) {
  const row = grid.findIndex((line) => line.includes(null));
  if (row < 0) return true;
  const column = grid[row].indexOf(null);
  for (const value of [0, 1]) {
    grid[row][column] = value;
    if (isValid(grid, row, column) &&
        fill(grid)) return true;
  }
  grid[row][column] = null;
  return false;
}

function solve(grid) {
  // The clues may break a rule.
  if (!grid.every((_, i) => isValid(grid, i, i))) return null;
  return fill(grid) ? grid : null;
}
