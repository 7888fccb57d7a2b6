% N-Queens for MiniZinc, as an engine:
% --program 'gecode=minizinc --solver gecode -D n={n} queens.mzn'
include "alldifferent.mzn";
int: n;
array[1..n] of var 1..n: column;
constraint alldifferent(column);
constraint alldifferent(row in 1..n)(column[row] + row);
constraint alldifferent(row in 1..n)(column[row] - row);
solve :: int_search(column, first_fail, indomain_median) satisfy;
output [show(column)];
