#include "bench/report/report.h"

#include "bench/report/analysis.h"

#include <inttypes.h>
#include <math.h>

static void write_rival(psat_text *text, const psat_analysis *analysis, int best, int rival,
                        const char *role) {
  const psat_score *const score = &analysis->scores[rival];
  const psat_estimate ratio = psat_compare_engines(analysis, best, rival).par2;
  char words[64];
  if (isnan(ratio.value) || score->outcomes[PSAT_WRONG])
    return;
  psat_describe_ratio(words, sizeof words, ratio.value, analysis->metric);
  psat_text_printf(text,
                   " %s, %s, finished %" PRIu64 " of %" PRIu64 ", and by that measure %s %s%s.",
                   psat_analysis_name(analysis, rival), role, score->outcomes[PSAT_FINISHED],
                   score->runs, psat_metric_of(analysis)->is_time ? "is" : "has", words,
                   isnan(ratio.low)                  ? ", on too few series for an interval"
                   : ratio.low > 1 || ratio.high < 1 ? ""
                                                     : ", which may be chance");
}

static void write_ranking(psat_text *text, const psat_analysis *analysis, int baseline) {
  const int best = psat_engine_at_rank(analysis, 0);
  const int rival = best == baseline ? psat_engine_at_rank(analysis, 1) : baseline;
  const psat_score *const score = &analysis->scores[best];
  const bool is_of_formula = psat_metric_of(analysis)->is_of_formula;
  if (score->outcomes[PSAT_WRONG] || (!score->outcomes[PSAT_FINISHED] && !is_of_formula)) {
    psat_text_add(text, "No engine finished a run and was never wrong.");
    return;
  }
  psat_text_printf(text, "%s has the best %s, and finished %" PRIu64 " of %" PRIu64 " runs.",
                   psat_analysis_name(analysis, best), is_of_formula ? "mean" : "PAR-2",
                   score->outcomes[PSAT_FINISHED], score->runs);
  if (rival < analysis->engines)
    write_rival(text, analysis, best, rival, rival == baseline ? "the baseline" : "the next");
}

static void write_half_way(psat_text *text, const psat_analysis *analysis) {
  const psat_estimate point = psat_find_half_way(analysis);
  if (isnan(point.value)) {
    psat_text_add(text, " The share that is solvable does not pass one half in this range.");
    return;
  }
  psat_text_printf(text, " The half-way point, where half are solvable, is at %.2f %s", point.value,
                   psat_parameter_noun(analysis));
  if (isnan(point.low))
    psat_text_printf(text, ", on too few %s for an interval.",
                     point.series < PSAT_FEWEST_SERIES ? "series" : "values around it");
  else
    psat_text_printf(text, " (95%% interval %.2f to %.2f).", point.low, point.high);
}

void psat_write_finding(psat_text *text, const psat_analysis *analysis, int baseline) {
  write_ranking(text, analysis, baseline);
  for (int engine = 0; engine < analysis->engines; engine++) {
    const char *const name = psat_analysis_name(analysis, engine);
    const psat_score *const score = &analysis->scores[engine];
    char names[200];
    if (score->outcomes[PSAT_WRONG])
      psat_text_printf(text, " %s was WRONG in %" PRIu64 " of %" PRIu64 " runs.", name,
                       score->outcomes[PSAT_WRONG], score->runs);
    if (psat_name_encodings(analysis, engine, names, sizeof names) > 1)
      psat_text_printf(text, " %s ran with %s, so it has no growth factor.", name, names);
  }
  if (psat_design_of(analysis) == PSAT_A_SWEEP && psat_has_both_verdicts(analysis))
    write_half_way(text, analysis);
}
