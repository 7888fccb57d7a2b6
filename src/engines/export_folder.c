#include "engines/export_folder.h"

#include "os/process.h"
#include "engines/run.h"
#include "formats/one_line.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

enum { SHA256_DIGITS = 64 };

void psat_describe_export(psat_object *object, const psat_board *puzzle,
                          const psat_encoding_plan *plan, const char *file,
                          psat_formula_size size) {
  char encoding[128];
  psat_plan_name(plan, encoding, sizeof encoding);
  psat_put_puzzle(object, puzzle);
  psat_put_string(object, "file", file);
  psat_put_string(object, "encoding", encoding);
  psat_put_count(object, "variables", (uint64_t)size.variables);
  psat_put_count(object, "clauses", size.clauses);
}

/* Every system has sha256sum, and users will check the files with it. */
static psat_status put_hash(psat_object *object, const char *path, const psat_deadline *deadline,
                            psat_error *error) {
  psat_process hasher = {.arguments = (const char *const[]){"sha256sum", NULL},
                         .input_path = path,
                         .deadline = deadline,
                         .output_limit = 1 << 20};
  struct stat details;
  psat_status status = stat(path, &details) == 0 ? psat_process_run(&hasher, error)
                                                 : psat_fail_errno(error, path, "read");
  if (status == PSAT_OK &&
      strspn(psat_text_string(&hasher.output), "0123456789abcdef") != SHA256_DIGITS)
    status = psat_fail(error, PSAT_IO_ERROR, "%s: sha256sum gave no hash", path);
  if (status == PSAT_OK) {
    psat_put_count(object, "bytes", (uint64_t)details.st_size);
    psat_put(object, "sha256", json_stringn(hasher.output.items, SHA256_DIGITS));
  }
  psat_process_free(&hasher);
  return status;
}

/* "solved" rests on a checked solution, and "unsolvable" on a checked proof. */
static psat_status put_verdict(psat_object *object, psat_collection *collection,
                               const psat_board *puzzle, psat_error *error) {
  static const char *const engines[] = {"native", "picosat"};
  const psat_job job = {.puzzle = puzzle,
                        .limit = 1,
                        .timeout = collection->timeout,
                        .deadline = collection->deadline};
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
  collection->undecided += psat_result_verdict(&result) == PSAT_UNKNOWN;
  psat_put_string(object, "status", psat_verdict_name(psat_result_verdict(&result)));
  psat_result_free(&result);
  return status;
}

psat_status psat_collection_add(psat_collection *collection, const psat_puzzle *puzzle,
                                const psat_encoding_plan *plan, psat_text *entry,
                                psat_error *error) {
  const psat_deadline deadline = psat_deadline_within(collection->deadline, collection->timeout);
  char name[32];
  char path[PATH_MAX];
  psat_formula_size size;
  psat_object object = {0};
  if (!collection->manifest) {
    psat_print_to(path, sizeof path, "%s/manifest.jsonl", collection->folder);
    PSAT_TRY(psat_make_folder(collection->folder, error));
    PSAT_TRY(psat_output_open(path, &collection->manifest, error));
  }
  psat_print_to(name, sizeof name, "%06" PRIu64 ".cnf.gz", collection->count + 1);
  psat_print_to(path, sizeof path, "%s/%s", collection->folder, name);
  PSAT_TRY(psat_export(path, &puzzle->board, plan, &deadline, &size, error));
  psat_put_count(&object, "version", PSAT_MANIFEST_VERSION);
  psat_describe_export(&object, &puzzle->board, plan, name, size);
  psat_put_string(&object, "source", puzzle->position.file);
  psat_put_count(&object, "line", puzzle->position.line);
  psat_status status = put_hash(&object, path, collection->deadline, error);
  if (status == PSAT_OK && collection->with_verdicts)
    status = put_verdict(&object, collection, &puzzle->board, error);
  psat_object_write(entry, &object);
  PSAT_TRY(status);
  PSAT_TRY(psat_text_status(entry, error));
  collection->count++;
  return psat_output_write(collection->manifest, entry->items, entry->count, error);
}

psat_status psat_collection_close(psat_collection *collection, psat_error *error) {
  const psat_status status =
      psat_output_close(collection->manifest, collection->count ? PSAT_OK : PSAT_CANCELLED, error);
  collection->manifest = NULL;
  return collection->count ? status : PSAT_OK;
}
