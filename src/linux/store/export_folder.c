#include "linux/store/store.h"

#include "engines/run.h"
#include "formats/one_line.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char MANIFEST[] = "manifest.jsonl";

struct psat_export_files {
  psat_folder folder;
  psat_output *manifest;
};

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
static psat_status put_verdict(psat_object *object, psat_exports *exports, const psat_board *puzzle,
                               psat_error *error) {
  static const char *const engines[] = {"native", "picosat"};
  const psat_job job = {.puzzle = puzzle,
                        .limit = 1,
                        .timeout = exports->given->timeout,
                        .deadline = exports->given->deadline};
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

/* The parameter is "default" where none was given. */
static void describe_origin(const psat_origin *origin, char *stem, char *line, size_t size,
                            psat_object *entry) {
  const psat_family_spec *const spec = origin->spec;
  char parameter[32] = "default";
  if (spec->parameter >= 0 && spec->family->levels)
    psat_print_to(parameter, sizeof parameter, "%s", spec->family->levels[spec->parameter]);
  else if (spec->parameter >= 0)
    psat_print_to(parameter, sizeof parameter, "%d", spec->parameter);
  psat_print_to(stem, size, "%s-%dx%d-%s-seed%" PRIu64 "-%06" PRIu64, spec->family->name,
                spec->width, spec->height, parameter, origin->seed, origin->index + 1);
  psat_print_to(line, size, "%s:%dx%d:%s, seed %" PRIu64 ", number %" PRIu64, spec->family->name,
                spec->width, spec->height, parameter, origin->seed, origin->index + 1);
  psat_put_string(entry, "family", spec->family->name);
  psat_put_count(entry, "size", (uint64_t)PSAT_MAX(spec->width, spec->height));
  psat_put_string(entry, "parameter", parameter);
  psat_put_count(entry, "seed", origin->seed);
  psat_put_count(entry, "number", origin->index + 1);
}

static psat_status write_formula(psat_exports *exports, const psat_puzzle *puzzle,
                                 const psat_origin *origin, const psat_encoding_plan *plan,
                                 psat_object *entry, psat_error *error) {
  enum { LONGEST = 128 };
  const psat_deadline deadline =
      psat_deadline_within(exports->given->deadline, exports->given->timeout);
  psat_export_options options = exports->options;
  char stem[LONGEST];
  char line[LONGEST];
  char path[PATH_MAX];
  psat_formula_size size;
  psat_put_count(entry, "version", PSAT_MANIFEST_VERSION);
  if (origin) {
    describe_origin(origin, stem, line, LONGEST, entry);
    options.origin = line;
  } else {
    psat_put_string(entry, "source", puzzle->position.file);
    psat_put_count(entry, "line", puzzle->position.line);
  }
  if (!origin || !exports->given->long_names)
    psat_print_to(stem, sizeof stem, "%06" PRIu64, exports->count + 1);
  char name[sizeof stem + sizeof ".cnf.gz"];
  psat_print_to(name, sizeof name, "%s.%s", stem, exports->ending);
  PSAT_TRY(psat_folder_place(&exports->files->folder, name, path, error));
  PSAT_TRY(psat_export(path, &puzzle->board, plan, &options, &deadline, &size, error));
  psat_describe_export(entry, puzzle, plan, strrchr(path, '/') + 1, size);
  if (plan->shuffle)
    psat_put_count(entry, "shuffle_seed", options.seed);
  PSAT_TRY(put_hash(entry, path, error));
  return exports->with_verdicts ? put_verdict(entry, exports, &puzzle->board, error) : PSAT_OK;
}

psat_status psat_export_folder_add(psat_exports *exports, const psat_puzzle *puzzle,
                                   const psat_origin *origin, const psat_encoding_plan *plan,
                                   psat_text *entry, psat_error *error) {
  char path[PATH_MAX];
  psat_object object = {0};
  if (!exports->files && !(exports->files = calloc(1, sizeof *exports->files)))
    return psat_no_memory(error);
  if (!exports->files->manifest) {
    if (!*exports->files->folder.draft)
      PSAT_TRY(psat_folder_open(&exports->files->folder, exports->given->output, "formulas",
                                exports->given->operands, error));
    PSAT_TRY(psat_folder_expect(&exports->files->folder, MANIFEST, error));
    PSAT_TRY(psat_folder_place(&exports->files->folder, MANIFEST, path, error));
    PSAT_TRY(psat_output_open(path, &exports->files->manifest, error));
  }
  const psat_status status = write_formula(exports, puzzle, origin, plan, &object, error);
  psat_object_write(entry, &object);
  PSAT_TRY(status);
  PSAT_TRY(psat_text_status(entry, error));
  exports->count++;
  return psat_output_write(exports->files->manifest, entry->items, entry->count, error);
}

psat_status psat_export_folder_close(psat_exports *exports, psat_error *error) {
  const psat_status status = psat_folder_close(
      &exports->files->folder,
      psat_output_close(exports->files->manifest, exports->count ? PSAT_OK : PSAT_CANCELLED, error),
      error);
  free(exports->files);
  return exports->count ? status : PSAT_OK;
}
