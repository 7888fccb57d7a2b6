\ puzzlesat-lp 1
\ variables 16
\ puzzle psat1:queens:4x4
\ encoding linear+redundant+no-simplify+no-break-symmetry
\ map cell (row, column), counted from 0, is variable row * 4 + column + 1
\ map true means 'Q'; variables above 16 are auxiliary
Minimize
 nothing: 0 x1
Subject To
+1 x1 +1 x2 +1 x3 +1 x4 >= 1
+1 x5 +1 x6 +1 x7 +1 x8 >= 1
+1 x9 +1 x10 +1 x11 +1 x12 >= 1
+1 x13 +1 x14 +1 x15 +1 x16 >= 1
+1 x1 +1 x5 +1 x9 +1 x13 >= 1
+1 x2 +1 x6 +1 x10 +1 x14 >= 1
+1 x3 +1 x7 +1 x11 +1 x15 >= 1
+1 x4 +1 x8 +1 x12 +1 x16 >= 1
-1 x1 -1 x2 -1 x3 -1 x4 >= -1
-1 x5 -1 x6 -1 x7 -1 x8 >= -1
-1 x9 -1 x10 -1 x11 -1 x12 >= -1
-1 x13 -1 x14 -1 x15 -1 x16 >= -1
-1 x1 -1 x5 -1 x9 -1 x13 >= -1
-1 x2 -1 x6 -1 x10 -1 x14 >= -1
-1 x3 -1 x7 -1 x11 -1 x15 >= -1
-1 x4 -1 x8 -1 x12 -1 x16 >= -1
-1 x9 -1 x14 >= -1
-1 x5 -1 x10 -1 x15 >= -1
-1 x1 -1 x6 -1 x11 -1 x16 >= -1
-1 x2 -1 x7 -1 x12 >= -1
-1 x3 -1 x8 >= -1
-1 x2 -1 x5 >= -1
-1 x3 -1 x6 -1 x9 >= -1
-1 x4 -1 x7 -1 x10 -1 x13 >= -1
-1 x8 -1 x11 -1 x14 >= -1
-1 x12 -1 x15 >= -1
Binary
 x1
 x2
 x3
 x4
 x5
 x6
 x7
 x8
 x9
 x10
 x11
 x12
 x13
 x14
 x15
 x16
End
