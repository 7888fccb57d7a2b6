/* Setting an assignment: its file, the handout, and the autograder. */
#include "linux/grading/grading.h"

#include "base/io/template.h"
#include "linux/store/store.h"
#include "linux_files.h"

enum { USUAL_POINTS = 100 };

typedef struct assigner {
  psat_audit_setup *setup;
  psat_folder folder;
  psat_text file; /* assignment.json */
  json_t *handout;
  psat_error *error;
} assigner;

static psat_status write_all(assigner *self, const psat_options *given) {
  char path[PATH_MAX];
  const char *name = NULL;
  json_t *content = NULL;
  PSAT_TRY(psat_make_handout(self->setup, &self->handout, self->error));
  PSAT_TRY(psat_folder_open(&self->folder, given->output, "assignment", NULL, self->error));
  PSAT_TRY(psat_folder_write(&self->folder, "assignment.json", &self->file, self->error));
  PSAT_TRY(psat_folder_write(&self->folder, "handout/assignment.json", &self->file, self->error));
  json_object_foreach(self->handout, name, content) {
    psat_text text = {0};
    psat_text_add(&text, json_string_value(content));
    psat_print_to(path, sizeof path, "handout/%s", name);
    const psat_status status = psat_folder_write(&self->folder, path, &text, self->error);
    psat_text_free(&text);
    PSAT_TRY(status);
  }
  PSAT_TRY(psat_folder_place(&self->folder, "gradescope.zip", path, self->error));
  return psat_write_autograder(path, &self->file, self->error);
}

/* An assignment that has been edited is kept as it is, and the rest is made anew. */
static psat_status set_up(assigner *self, psat_marking_setup *handling, const psat_options *given) {
  psat_audit_setup *const setup = self->setup;
  psat_code code = {0};
  PSAT_TRY(psat_marking_setup_open(handling, given, false, self->error));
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
  psat_marking_setup handling = {0};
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
  json_decref(self.handout);
  psat_marking_setup_free(&handling);
  return status;
}
