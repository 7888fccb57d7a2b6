/* An autograder for Gradescope. It carries this executable, with the loader and the libraries that
 * it runs on, so it fetches nothing of ours and does not depend on the system in the container. */
#include "linux/grading/grading.h"

#include "base/io/template.h"
#include "linux_files.h"

#include <link.h>
#include <stdio.h>
#include <string.h>
#include <sys/auxv.h>

enum { MOST_FILES = 48 };

typedef struct packer {
  psat_packed_file files[MOST_FILES];
  size_t count;
  const char *loader;
  psat_status status;
  psat_error *error;
} packer;

static psat_text *add_file(packer *self, const char *folder, const char *name) {
  psat_packed_file *const file = &self->files[self->count++];
  psat_print_to(file->name, sizeof file->name, "%s%s", folder, name);
  return &file->content;
}

static void add_copy(packer *self, const char *path, const char *name) {
  psat_text *const content = add_file(self, "program/", name);
  FILE *const file = fopen(path, "rbe");
  char bytes[1 << 14];
  for (size_t got = 0; file && (got = fread(bytes, 1, sizeof bytes, file));)
    psat_text_append(content, bytes, got);
  if (!file || ferror(file))
    self->status = psat_fail_errno(self->error, path, "read");
  if (file)
    (void)fclose(file);
}

static int add_library(struct dl_phdr_info *library, size_t size, void *context) {
  packer *const self = context;
  (void)size;
  if (*library->dlpi_name != '/' ||
      self->count + 1 == MOST_FILES) /* The executable, or the kernel's own. */
    return 0;
  add_copy(self, library->dlpi_name, psat_base_name(library->dlpi_name));
  self->loader =
      library->dlpi_addr == getauxval(AT_BASE) ? psat_base_name(library->dlpi_name) : self->loader;
  return 0;
}

psat_status psat_write_autograder(const char *path, const psat_text *assignment,
                                  psat_error *error) {
  packer self = {.loader = "", .error = error};
  psat_text_append(add_file(&self, "", "assignment.json"), assignment->items, assignment->count);
  psat_text_add(add_file(&self, "", "setup.sh"), setup_sh);
  add_copy(&self, "/proc/self/exe", "puzzlesat");
  (void)dl_iterate_phdr(add_library, &self);
  psat_fill_template(add_file(&self, "", "run_autograder"), run_autograder,
                     json_pack("{ss}", "loader", self.loader), PSAT_PLAIN);
  for (size_t i = 0; i < self.count && self.status == PSAT_OK; i++)
    self.status = psat_text_status(&self.files[i].content, error);
  if (self.status == PSAT_OK)
    self.status = psat_pack_zip(path, self.files, self.count, error);
  while (self.count)
    psat_text_free(&self.files[--self.count].content);
  return self.status;
}
