#include "command/audit_setup.h"

#include "os/confinement.h"

/* Wherever the user's own files lie, they are no part of the system. */
static psat_status list_hidden(psat_words *hidden, const psat_options *given, psat_error *error) {
  const char *const others[] = {given->output, getenv("TMPDIR")};
  for (size_t i = 1; i < given->operand_count; i++)
    psat_words_add(hidden, given->operands[i], NULL);
  for (size_t i = 0; i < PSAT_LENGTH(others); i++)
    if (others[i])
      psat_words_add(hidden, others[i], NULL);
  psat_words_add(hidden, "/usr/src", NULL); /* Containers keep a project there. */
  return psat_words_finish(hidden, error);
}

psat_status audit_set_up(audit_setup *setup, const psat_options *given, bool has_sources,
                         psat_error *error) {
  const bool has_command = given->program && given->program[0];
  *setup = (audit_setup){0};
  if (given->function && has_command)
    return psat_fail(error, PSAT_BAD_USAGE,
                     "--function is for a source, not for a command after '--'");
  PSAT_TRY(psat_audit_set_up(&setup->asked, given, given->operands[0], error));
  PSAT_TRY(list_hidden(&setup->hidden, given, error));
  setup->handling = (psat_handling){&setup->asked.request,
                                    setup->hidden.list,
                                    !given->no_sandbox,
                                    given->function,
                                    given->typed.count ? given->typed.items : NULL,
                                    has_command ? given->program : NULL};
  return has_sources && !given->no_sandbox ? psat_confinement_require(error) : PSAT_OK;
}

void audit_setup_free(audit_setup *setup) {
  psat_words_free(&setup->hidden);
}
