; puzzlesat-smt2 1
; variables 16
; puzzle psat1:queens:4x4
; encoding linear+redundant+no-simplify+no-break-symmetry
; map cell (row, column), counted from 0, is variable row * 4 + column + 1
; map true means 'Q'; variables above 16 are auxiliary
(set-option :produce-models true)
(set-logic QF_LIA)
(declare-const x1 Bool)
(declare-const x2 Bool)
(declare-const x3 Bool)
(declare-const x4 Bool)
(declare-const x5 Bool)
(declare-const x6 Bool)
(declare-const x7 Bool)
(declare-const x8 Bool)
(declare-const x9 Bool)
(declare-const x10 Bool)
(declare-const x11 Bool)
(declare-const x12 Bool)
(declare-const x13 Bool)
(declare-const x14 Bool)
(declare-const x15 Bool)
(declare-const x16 Bool)
(assert (or x1 x2 x3 x4))
(assert (or x5 x6 x7 x8))
(assert (or x9 x10 x11 x12))
(assert (or x13 x14 x15 x16))
(assert (or x1 x5 x9 x13))
(assert (or x2 x6 x10 x14))
(assert (or x3 x7 x11 x15))
(assert (or x4 x8 x12 x16))
(assert (<= 0 (+ 0 (ite x1 1 0) (ite x2 1 0) (ite x3 1 0) (ite x4 1 0)) 1))
(assert (<= 0 (+ 0 (ite x5 1 0) (ite x6 1 0) (ite x7 1 0) (ite x8 1 0)) 1))
(assert (<= 0 (+ 0 (ite x9 1 0) (ite x10 1 0) (ite x11 1 0) (ite x12 1 0)) 1))
(assert (<= 0 (+ 0 (ite x13 1 0) (ite x14 1 0) (ite x15 1 0) (ite x16 1 0)) 1))
(assert (<= 0 (+ 0 (ite x1 1 0) (ite x5 1 0) (ite x9 1 0) (ite x13 1 0)) 1))
(assert (<= 0 (+ 0 (ite x2 1 0) (ite x6 1 0) (ite x10 1 0) (ite x14 1 0)) 1))
(assert (<= 0 (+ 0 (ite x3 1 0) (ite x7 1 0) (ite x11 1 0) (ite x15 1 0)) 1))
(assert (<= 0 (+ 0 (ite x4 1 0) (ite x8 1 0) (ite x12 1 0) (ite x16 1 0)) 1))
(assert (<= 0 (+ 0 (ite x9 1 0) (ite x14 1 0)) 1))
(assert (<= 0 (+ 0 (ite x5 1 0) (ite x10 1 0) (ite x15 1 0)) 1))
(assert (<= 0 (+ 0 (ite x1 1 0) (ite x6 1 0) (ite x11 1 0) (ite x16 1 0)) 1))
(assert (<= 0 (+ 0 (ite x2 1 0) (ite x7 1 0) (ite x12 1 0)) 1))
(assert (<= 0 (+ 0 (ite x3 1 0) (ite x8 1 0)) 1))
(assert (<= 0 (+ 0 (ite x2 1 0) (ite x5 1 0)) 1))
(assert (<= 0 (+ 0 (ite x3 1 0) (ite x6 1 0) (ite x9 1 0)) 1))
(assert (<= 0 (+ 0 (ite x4 1 0) (ite x7 1 0) (ite x10 1 0) (ite x13 1 0)) 1))
(assert (<= 0 (+ 0 (ite x8 1 0) (ite x11 1 0) (ite x14 1 0)) 1))
(assert (<= 0 (+ 0 (ite x12 1 0) (ite x15 1 0)) 1))
(check-sat)
(get-value (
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
))
