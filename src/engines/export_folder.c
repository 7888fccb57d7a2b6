#include "engines/export_folder.h"

#include "engines/run.h"
#include "formats/one_line.h"
#include "io/digest.h"
#include "os/files.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

void psat_describe_export(psat_object *object, const psat_puzzle *puzzle,
                          const psat_encoding_plan *plan, const char *file,
                          psat_formula_size size) {
  char encoding[128];
  psat_plan_name(plan, encoding, sizeof encoding);
  psat_put_reading(object, puzzle);
  psat_put_string(object, "file", file);
  psat_put_string(object, "encoding", encoding);
  psat_put_count(object, "variables", (uint64_t)size.variables);
  psat_put_count(object, "clauses", size.clauses);
}

static psat_status put_hash(psat_object *object, const char *path, psat_error *error) {
  char digest[PSAT_DIGEST_SIZE];
  struct stat details;
  if (stat(path, &details) != 0)
    return psat_fail_errno(error, path, "read");
  PSAT_TRY(psat_digest_file(path, digest, error));
  psat_put_count(object, "bytes", (uint64_t)details.st_size);
  psat_put_string(object, "sha256", digest);
  return PSAT_OK;
}

/* "solved" rests on a checked solution, and "unsolvable" on a checked proof. */
static psat_status put_verdict(psat_object *object, psat_export_folder *exports,
                               const psat_board *puzzle, psat_error *error) {
  static const char *const engines[] = {"native", "picosat"};
  const psat_job job = {
      .puzzle = puzzle, .limit = 1, .timeout = exports->timeout, .deadline = exports->deadline};
  psat_result result = {0};
  psat_status status = PSAT_OK;
  for (size_t i = 0; i < PSAT_LENGTH(engines) && status == PSAT_OK && !result.count; i++) {
    psat_engine engine;
    status = psat_engine_resolve(engines[i], puzzle, &(psat_registry){0}, &engine, error);
    engine.certifies = true;
    if (status == PSAT_OK && psat_run(&engine, &job, &result) != PSAT_OK &&
        !psat_is_limit(result.failure.status)) {
      *error = result.failure;
      status = error->status;
    }
  }
  exports->undecided += psat_result_verdict(&result) == PSAT_UNKNOWN;
  psat_put_string(object, "status", psat_verdict_name(psat_result_verdict(&result)));
  psat_result_free(&result);
  return status;
}

psat_status psat_export_folder_add(psat_export_folder *exports, const psat_puzzle *puzzle,
                                   const psat_encoding_plan *plan, psat_text *entry,
                                   psat_error *error) {
  const psat_deadline deadline = psat_deadline_within(exports->deadline, exports->timeout);
  char name[32];
  char path[PATH_MAX];
  psat_formula_size size;
  psat_object object = {0};
  if (!exports->manifest) {
    psat_print_to(path, sizeof path, "%s/manifest.jsonl", exports->folder);
    PSAT_TRY(psat_refuse_overwriting(path, exports->inputs, error));
    PSAT_TRY(psat_make_folder(exports->folder, error));
    PSAT_TRY(psat_output_open(path, &exports->manifest, error));
  }
  psat_print_to(name, sizeof name, "%06" PRIu64 ".cnf.gz", exports->count + 1);
  psat_print_to(path, sizeof path, "%s/%s", exports->folder, name);
  PSAT_TRY(psat_refuse_overwriting(path, exports->inputs, error));
  PSAT_TRY(psat_export(path, &puzzle->board, plan, exports->seed, &deadline, &size, error));
  psat_put_count(&object, "version", PSAT_MANIFEST_VERSION);
  psat_describe_export(&object, puzzle, plan, name, size);
  if (plan->shuffle)
    psat_put_count(&object, "shuffle_seed", exports->seed);
  psat_put_string(&object, "source", puzzle->position.file);
  psat_put_count(&object, "line", puzzle->position.line);
  psat_status status = put_hash(&object, path, error);
  if (status == PSAT_OK && exports->with_verdicts)
    status = put_verdict(&object, exports, &puzzle->board, error);
  psat_object_write(entry, &object);
  PSAT_TRY(status);
  PSAT_TRY(psat_text_status(entry, error));
  exports->count++;
  return psat_output_write(exports->manifest, entry->items, entry->count, error);
}

psat_status psat_export_folder_close(psat_export_folder *exports, psat_error *error) {
  const psat_status status =
      psat_output_close(exports->manifest, exports->count ? PSAT_OK : PSAT_CANCELLED, error);
  exports->manifest = NULL;
  return exports->count ? status : PSAT_OK;
}
