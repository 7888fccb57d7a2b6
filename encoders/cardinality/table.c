#include "encoders/cardinality/cardinality.h"

const psat_cardinality psat_cardinalities[] = {
    {{"pairwise", "a clause for each pair; no new variables"},
     .at_most_one = psat_pairwise_at_most_one,
     .quadratic = true},
    {{"sequential", "a running count in unary"},
     .at_most_one = psat_sequential_at_most_one,
     .between = psat_sequential_between},
    {{"commander", "groups of three, each under a commander variable"},
     .at_most_one = psat_commander_at_most_one},
    {{"product", "a grid, with one row and one column chosen"},
     .at_most_one = psat_product_at_most_one},
    {{"bitwise", "each literal implies its number in binary"},
     .at_most_one = psat_bitwise_at_most_one},
    {{"bimander", "pairs, each of which implies its number in binary"},
     .at_most_one = psat_bimander_at_most_one},
    {{"totalizer", "a tree of unary adders"}, .between = psat_totalizer_between},
    {{"network", "Batcher's odd-even sorting network"}, .between = psat_network_between},
    {{"automaton", "balance and no-three together; propagation deduces all that a line implies"},
     .between = psat_automaton_between,
     .forbids_triples = true},
    {{PSAT_LINEAR_ENCODING, "each bound is one inequality; for OPB, LP and SMT-LIB"},
     .at_most_one = psat_linear_at_most_one,
     .between = psat_cnf_bound},
    {{NULL}}};

static const psat_encoding *next_with(const psat_encoding *previous, bool between) {
  const psat_cardinality *row = previous ? psat_cardinality_of(previous) + 1 : psat_cardinalities;
  while (row->encoding.name && (between ? !row->between : !row->at_most_one))
    row++;
  return row->encoding.name ? &row->encoding : NULL;
}

const psat_encoding *psat_next_at_most_one(const psat_encoding *previous) {
  return next_with(previous, false);
}

const psat_encoding *psat_next_between(const psat_encoding *previous) {
  return next_with(previous, true);
}
