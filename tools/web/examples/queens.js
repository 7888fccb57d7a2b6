// solve(n) returns each row's column, counted from 0,
// or null if there is no solution.

function isSafe(columns, column) {
  return columns.every((other, row) =>
    other !== column &&
    Math.abs(other - column) !== columns.length - row);
}

function extend(n, columns) {
  if (columns.length === n) return true;
  for (let column = 0; column < n; column++) {
    if (isSafe(columns, column)) {
      columns.push(column);
      if (extend(n, columns)) return true;
      columns.pop();
    }
  }
  return false;
}

function solve(n) {
  const columns = [];
  return extend(n, columns) ? columns : null;
}
