% N-Queens for clingo, as an engine: --program 'clingo=clingo -c n={n} queens.lp'
line(1..n).
{ queen(R, C) : line(C) } = 1 :- line(R).
{ queen(R, C) : line(R) } = 1 :- line(C).
:- S = 2..2*n, 2 { queen(R, S - R) : line(R) }.
:- D = 1-n..n-1, 2 { queen(R, R - D) : line(R) }.
#show queen/2.
