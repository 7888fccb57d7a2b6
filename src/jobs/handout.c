/* What students are given: a statement, the starters, and sample puzzles with answers. */
#include "jobs/audit_setup.h"

#include "base/io/template.h"
#include "statement.h"

#include <math.h>
#include <string.h>

enum { SOLVABLE_SAMPLES = 3, MOST_SAMPLE_BYTES = 4000 };

typedef struct handout {
  const psat_audit_setup *setup;
  psat_object files;
  psat_text example[2]; /* The input and the output of the first sample. */
  int samples;
  psat_error *error;
} handout;

/* Takes the text, and leaves it empty. */
static void add_file(handout *self, const char *path, psat_text *text) {
  psat_put_string(&self->files, path, psat_text_string(text));
  self->files.failed |= text->failed;
  psat_text_free(text);
}

static psat_status add_sample(handout *self, const psat_board *puzzle) {
  const psat_protocol protocol = psat_contract_protocol(puzzle->kind);
  psat_text texts[2] = {{0}};
  psat_write_input(&texts[0], &protocol, puzzle);
  const psat_status status =
      psat_write_contract_answer(&texts[1], puzzle, self->setup->request.task, self->error);
  const bool is_short = texts[1].count <= MOST_SAMPLE_BYTES || !self->samples;
  self->samples += is_short;
  for (int i = 0; i < 2; i++) {
    char name[32];
    psat_print_to(name, sizeof name, "samples/%d.%s", self->samples, i ? "out" : "in");
    if (!self->example[i].count)
      psat_text_add(&self->example[i], psat_text_string(&texts[i]));
    if (is_short)
      add_file(self, name, &texts[i]);
    psat_text_free(&texts[i]);
  }
  return status;
}

/* Of the smallest sizes, the case that takes the most search; and then one without a solution. */
static psat_status add_samples(handout *self) {
  const psat_case_list *const list = &self->setup->cases;
  const psat_case *unsolvable = NULL;
  for (int size = PSAT_LEAST_CLEAR_SIDE - 1;
       self->samples < SOLVABLE_SAMPLES &&
       (size = psat_sizes_next(&list->exam.scope.sizes, size));) {
    const psat_case *best = NULL;
    for (const psat_case *each = list->cases.items; each < PSAT_END_OF(list->cases); each++) {
      const bool is_whole = (!each->puzzle.signs || psat_count_signs(&each->puzzle)) &&
                            (each->puzzle.kind->places_ones || psat_has_clues(&each->puzzle));
      if (!is_whole || !psat_is_required(each, self->setup->request.task, &list->exam.scope))
        continue;
      unsolvable = !each->is_solvable &&
                           (!unsolvable || unsolvable->puzzle.height < PSAT_LEAST_CLEAR_SIDE - 1)
                       ? each
                       : unsolvable;
      if (each->is_solvable && each->puzzle.height == size &&
          (!best || each->tries[0] > best->tries[0]))
        best = each;
    }
    if (best)
      PSAT_TRY(add_sample(self, &best->puzzle));
  }
  return unsolvable ? add_sample(self, &unsolvable->puzzle) : PSAT_OK;
}

static void add_statement(handout *self) {
  const psat_request *const request = &self->setup->request;
  const psat_marks *const scheme = &self->setup->scheme;
  psat_object values = {psat_contract_values(request)};
  json_t *groups = json_array();
  psat_text text = {0};
  int stars = 0;
  for (const psat_group *group = scheme->groups; group < scheme->groups + scheme->count; group++)
    if (group->cases)
      groups =
          psat_json_append(groups, json_pack("{sssisf}", "name", group->name, "cases", group->cases,
                                             "points", round(100 * group->points) / 100));
  psat_sizes_write(&text, &request->scope.sizes, true);
  psat_put_string(&values, "sizes", psat_text_string(&text));
  psat_put(&values, "groups", groups);
  psat_put_string(&values, "title", request->kind->examiner->title);
  psat_put_real(&values, "timeout", request->timeout);
  psat_put_real(&values, "total", scheme->points);
  psat_put_string(&values, "input", psat_text_string(&self->example[0]));
  psat_put_string(&values, "output", psat_text_string(&self->example[1]));
  if (request->kind->has_regions &&
      psat_setting(&request->scope.settings, request->kind->number.setting, &stars))
    psat_put_count(&values, "stars", (uint64_t)stars);
  psat_text_clear(&text);
  psat_fill_template(&text, statement_md, psat_object_take(&values), PSAT_PLAIN);
  add_file(self, "README.md", &text);
}

static void add_starters(handout *self) {
  for (const psat_language *language = psat_languages; language->name; language++) {
    char path[64];
    psat_text text = {0};
    psat_write_starter(&text, &self->setup->request, language);
    psat_print_to(path, sizeof path, "starters/%colver%.*s",
                  strstr(language->run, "{main}") ? 'S' : 's', (int)strcspn(language->endings, " "),
                  language->endings);
    add_file(self, path, &text);
  }
}

psat_status psat_make_handout(const psat_audit_setup *setup, json_t **files, psat_error *error) {
  handout self = {setup, .error = error};
  const psat_status status = add_samples(&self);
  add_starters(&self);
  add_statement(&self);
  psat_text_free(&self.example[0]);
  psat_text_free(&self.example[1]);
  *files = psat_object_take(&self.files);
  return *files ? status : psat_no_memory(error);
}
