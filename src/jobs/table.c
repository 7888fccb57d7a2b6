#include "base/scan.h"
#include "base/suggest.h"
#include "jobs/audit_setup.h"
#include "jobs/jobs.h"

#include <string.h>

#define ENCODING " encoding redundant no-redundant simplify no-simplify break-symmetry "
#define OTHER_ENGINES " solver program contract encoder numbering " PSAT_READING_OPTIONS
#define EXPORTING " to projection shuffle seed timeout " ENCODING

const psat_job_row psat_jobs[] = {
    {"compare", psat_compare_job, 1, SIZE_MAX,
     "engines task certify prover pairs shuffle seed timeout" ENCODING, "output" OTHER_ENGINES,
     true},
    {"solve", psat_solve_job, 1, SIZE_MAX,
     "engine all limit pairs explain trace trace-boards output proof seed timeout" ENCODING,
     "threads" OTHER_ENGINES, true},
    {"count", psat_count_job, 1, SIZE_MAX, "engine limit threads shard seed timeout" ENCODING,
     "output" OTHER_ENGINES, true},
    {"check", psat_check_job, 1, 2, "task values timeout",
     "cnf numbering trace proof lenient" PSAT_READING_OPTIONS, true},
    {"encode", psat_encode_job, 1, SIZE_MAX, "output" EXPORTING, "verdict" PSAT_READING_OPTIONS,
     true},
    {"decode", psat_decode_job, 2, 2, "pairs" ENCODING, NULL, true},
    {"sat", psat_sat_job, 1, 1, "engine proof lenient seed timeout", "solver"},
    {"convert", psat_convert_job, 1, SIZE_MAX, "to output", PSAT_READING_OPTIONS, true},
    {"generate", psat_generate_job, 1, 1,
     "count solvable unsolvable min-nodes engine limit level diagonals allow-repeats stars "
     "output" EXPORTING,
     "long-names verdict"},
    {"starter", psat_starter_job, 1, 1, "language task allow-repeats"},
    {"cases", psat_cases_job, 1, 1, "task sizes max-size allow-repeats stars seed"},
    {"audit", psat_audit_job, 1, SIZE_MAX, PSAT_AUDIT_OPTIONS "engine answers",
     "function type like output no-sandbox run-as diagonals format base field"},
    {"list", psat_list_job, 0, 0, ""},
    {NULL}};

psat_status psat_find_job(const char *name, const psat_job_row *more, const psat_job_row **job,
                          psat_error *error) {
  const psat_job_row *const tables[] = {psat_jobs, more};
  psat_suggestion suggestion = {.typed = name};
  for (size_t i = 0; i < PSAT_LENGTH(tables); i++)
    for (*job = tables[i]; *job && (*job)->name; ++*job)
      /* A name of two words is for the program's own use. */
      if (strchr((*job)->name, '-') ? strcmp((*job)->name, name) == 0
                                    : psat_suggestion_offer(&suggestion, (*job)->name))
        return PSAT_OK;
  return psat_suggestion_fail(&suggestion, more ? "command" : "job", error);
}

/* The command audits a source and decodes a file, so it has no engine or encoding to name there. */
bool psat_job_takes(const psat_job_row *job, const char *option, bool has_host) {
  if (has_host && ((job->run == psat_audit_job && strcmp(option, "engine") == 0) ||
                   (job->run == psat_decode_job && psat_is_listed(ENCODING, option))))
    return false;
  return psat_is_listed(job->options, option) || strcmp(option, "json") == 0 ||
         (has_host && (strcmp(option, "help") == 0 ||
                       (job->host_options && psat_is_listed(job->host_options, option))));
}

psat_status psat_check_options(const psat_job_row *job, const psat_options *given,
                               psat_error *error) {
  for (int i = 0; psat_option_table[i].name; i++) {
    const char *const name = psat_option_table[i].name;
    const char *const other_number = strcmp(name, "engine") == 0 ? "engines" : "engine";
    if (!given->given[i] || psat_job_takes(job, name, given->host))
      continue;
    if (psat_is_listed("engine engines", name) && psat_job_takes(job, other_number, given->host))
      return psat_fail(error, PSAT_BAD_USAGE, "%s has no option --%s; did you mean --%s?",
                       job->name, name, other_number);
    return given->host ? psat_fail(error, PSAT_BAD_USAGE,
                                   "%s has no option --%s; see 'puzzlesat %s --help'", job->name,
                                   name, job->name)
                       : psat_fail(error, PSAT_BAD_USAGE, "%s has no option %s", job->name, name);
  }
  return given->swept && strcmp(job->name, "bench") != 0
             ? psat_fail(error, PSAT_BAD_USAGE, "only bench takes a range in --%s", given->swept)
             : PSAT_OK;
}
