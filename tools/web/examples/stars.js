// solve gets each cell's region, counted from 0, and the number
// of stars in each row, column and region. It returns the stars
// as [row, column] pairs, or null if there is no solution.

function fits(regions, stars, placed, row, column) {
  const count = (test) => placed.filter(([r, c]) => test(r, c)).length;
  return !count((r, c) => r === row - 1 && [-1, 0, 1].includes(c - column)) &&
    count((r, c) => c === column) < stars &&
    count((r, c) => regions[r][c] === regions[row][column]) < stars;
}

function extend(regions, stars, placed) {
  const row = Math.floor(placed.length / stars);
  if (row === regions.length) return true;
  const first = placed.length % stars ? placed.at(-1)[1] + 2 : 0;
  for (let column = first; column < regions.length; column++) {
    if (fits(regions, stars, placed, row, column)) {
      placed.push([row, column]);
      if (extend(regions, stars, placed)) return true;
      placed.pop();
    }
  }
  return false;
}

function solve(regions, stars) {
  const placed = [];
  return extend(regions, stars, placed) ? placed : null;
}
