/* Setting an assignment: its file, the handout, and the autograder. */
#include "linux/grading/jobs.h"

#include "base/io/template.h"
#include "linux/store/store.h"
#include "linux_files.h"

#include <math.h>
#include <string.h>

enum { USUAL_POINTS = 100, SOLVABLE_SAMPLES = 3, MOST_SAMPLE_BYTES = 4000 };

typedef struct assigner {
  psat_audit_setup *setup;
  psat_folder folder;
  psat_text file;       /* assignment.json */
  psat_text example[2]; /* The input and the output of the first sample. */
  int samples;
  psat_error *error;
} assigner;

static psat_status save(assigner *self, const char *name, psat_text *text) {
  char path[PATH_MAX];
  psat_print_to(path, sizeof path, "handout/%s", name);
  const psat_status status = psat_folder_write(&self->folder, path, text, self->error);
  psat_text_free(text);
  return status;
}

static psat_status add_sample(assigner *self, const psat_board *puzzle) {
  const psat_protocol protocol = psat_contract_protocol(puzzle->kind);
  psat_text texts[2] = {{0}};
  psat_write_input(&texts[0], &protocol, puzzle);
  psat_status status =
      psat_write_contract_answer(&texts[1], puzzle, self->setup->request.task, self->error);
  const bool is_short = texts[1].count <= MOST_SAMPLE_BYTES || !self->samples;
  self->samples += is_short;
  for (int i = 0; i < 2; i++) {
    char name[32];
    psat_print_to(name, sizeof name, "samples/%d.%s", self->samples, i ? "out" : "in");
    if (!self->example[i].count)
      psat_text_add(&self->example[i], psat_text_string(&texts[i]));
    if (status == PSAT_OK && is_short)
      status = save(self, name, &texts[i]);
    psat_text_free(&texts[i]);
  }
  return status;
}

/* Of the smallest sizes, the case that takes the most search; and then one without a solution. */
static psat_status add_samples(assigner *self) {
  const psat_case_list *const list = &self->setup->cases;
  const psat_case *unsolvable = NULL;
  for (int size = PSAT_LEAST_CLEAR_SIDE - 1;
       self->samples < SOLVABLE_SAMPLES &&
       (size = psat_sizes_next(&list->exam.scope.sizes, size));) {
    const psat_case *best = NULL;
    for (const psat_case *each = list->cases.items; each < list->cases.items + list->cases.count;
         each++) {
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

static psat_status add_statement(assigner *self) {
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
  return save(self, "README.md", &text);
}

static psat_status write_all(assigner *self, const psat_options *given) {
  char path[PATH_MAX];
  PSAT_TRY(psat_folder_open(&self->folder, given->output, "assignment", NULL, self->error));
  PSAT_TRY(psat_folder_write(&self->folder, "assignment.json", &self->file, self->error));
  PSAT_TRY(psat_folder_write(&self->folder, "handout/assignment.json", &self->file, self->error));
  for (const psat_language *language = psat_languages; language->name; language++) {
    psat_text text = {0};
    psat_write_starter(&text, &self->setup->request, language);
    psat_print_to(path, sizeof path, "starters/%colver%.*s",
                  strstr(language->run, "{main}") ? 'S' : 's', (int)strcspn(language->endings, " "),
                  language->endings);
    PSAT_TRY(save(self, path, &text));
  }
  PSAT_TRY(add_samples(self));
  PSAT_TRY(add_statement(self));
  PSAT_TRY(psat_folder_place(&self->folder, "gradescope.zip", path, self->error));
  return psat_write_autograder(path, &self->file, self->error);
}

/* An assignment that has been edited is kept as it is, and the rest is made anew. */
static psat_status set_up(assigner *self, psat_handling *handling, const psat_options *given) {
  psat_audit_setup *const setup = self->setup;
  psat_code code = {0};
  PSAT_TRY(psat_handling_open(handling, given, false, self->error));
  if (setup->assignment && (given->points.given || given->seed.given))
    return psat_fail(self->error, PSAT_BAD_USAGE, "edit the points and the seed in %s itself",
                     setup->assignment);
  if (setup->request.task == PSAT_ENCODES)
    return psat_fail(self->error, PSAT_BAD_USAGE,
                     "the task of an assignment is solve, count or all");
  PSAT_TRY(psat_assignment_complete(&setup->request, self->error));
  PSAT_TRY(psat_audit_plan_marks(setup, (double)psat_amount_or(given->points, USUAL_POINTS),
                                 self->error));
  if (!setup->assignment) {
    psat_assignment_write(&self->file, &setup->request, &setup->scheme);
    return PSAT_OK;
  }
  const psat_status status =
      psat_code_load(&code, psat_file_source(setup->assignment, NULL), "#", self->error);
  psat_text_append(&self->file, psat_text_string(&code.text), code.text.count);
  psat_code_free(&code);
  return status;
}

psat_status psat_assign_job(psat_turn *turn, psat_error *error) {
  const psat_options *const given = turn->given;
  psat_text *const out = &turn->out;
  psat_handling handling = {0};
  assigner self = {&handling.setup, .error = error};
  psat_status status =
      given->output ? set_up(&self, &handling, given)
                    : psat_fail(error, PSAT_BAD_USAGE, "name a folder to write, as in '-o lab1'");
  if (status == PSAT_OK)
    status = write_all(&self, given);
  status = psat_folder_close(&self.folder, status, error);
  if (status == PSAT_OK && given->json) {
    psat_json_write(out, json_pack("{sosf}", "folder", psat_json_string(given->output), "points",
                                   handling.setup.scheme.points));
    psat_text_char(out, '\n');
  } else if (status == PSAT_OK) {
    psat_fill_template(out, assigned_txt,
                       json_pack("{so}", "folder", psat_json_string(given->output)), PSAT_PLAIN);
  }
  psat_text_free(&self.file);
  psat_text_free(&self.example[0]);
  psat_text_free(&self.example[1]);
  psat_handling_free(&handling);
  return status;
}
