#include "encoders/cardinality/cardinality.h"

const psat_encoding psat_encodings[] = {
    {"pairwise", "a clause for each pair; no new variables",
     .at_most_one = psat_pairwise_at_most_one, .quadratic = true},
    {"sequential", "a running count in unary", .at_most_one = psat_sequential_at_most_one,
     .between = psat_sequential_between},
    {"commander", "groups of three, each under a commander variable",
     .at_most_one = psat_commander_at_most_one},
    {"product", "a grid, with one row and one column chosen",
     .at_most_one = psat_product_at_most_one},
    {"bitwise", "each literal implies its number in binary",
     .at_most_one = psat_bitwise_at_most_one},
    {"bimander", "pairs, each of which implies its number in binary",
     .at_most_one = psat_bimander_at_most_one},
    {"totalizer", "a tree of unary adders", .between = psat_totalizer_between},
    {"network", "Batcher's odd-even sorting network", .between = psat_network_between},
    {"automaton", "balance and no-three together; propagation deduces all that a line implies",
     .between = psat_automaton_between, .forbids_triples = true},
    {NULL}};
