/* Someone's source: its language, its tokens, and what can be told from those alone. */
#ifndef PSAT_AUDIT_CONNECT_SOURCE_H
#define PSAT_AUDIT_CONNECT_SOURCE_H

#include "base/io/input.h"
#include "base/io/json.h"
#include "base/memory.h"
#include "board/kind.h"

/* Commands have the placeholders {source}, {out} (what the build makes), {main} (the class or
 * module that has it), {driver}, {request} and {cue}. */
typedef struct psat_language {
  const char *name, *option; /* The second as --language takes it. */
  const char *endings;       /* Parted by spaces. */
  const char *companions;    /* The endings of the files that a source may include. */
  const char *tool, *package;
  const char *locate; /* Prints the tool's own path, and then the folders that it reads; or null. */
  const char *comment;
  const char *input_words; /* Those by which a program reads its input or its arguments. */
  const char *build, *run; /* As a program. `build` is null where the contract is a function. */
  const char *sanitizers;  /* Null unless it is compiled to machine code. */
  const char *build_driver, *run_driver;
  const char *driver_name, *driver;
} psat_language;

/* Ends with a null name. */
extern const psat_language psat_languages[];

bool psat_has_ending(const char *path, const char *endings);

/* By its ending; or null. */
const psat_language *psat_language_of(const char *path);
const char *psat_base_name(const char *path);

typedef enum psat_lexeme_type {
  PSAT_NAME,
  PSAT_NUMERAL,
  PSAT_STRING,
  PSAT_PUNCTUATOR,
  PSAT_END_OF_CODE
} psat_lexeme_type;

typedef struct psat_lexeme {
  psat_lexeme_type type;
  const char *start;
  size_t length;
  int depth; /* In braces. */
} psat_lexeme;

/* All zeros at first. */
typedef struct psat_code {
  psat_text text;
  PSAT_ARRAY(psat_lexeme) lexemes;
} psat_code;

/* Reads it, and leaves out its comments, which start with `comment`. */
psat_status psat_code_load(psat_code *code, psat_source source, const char *comment,
                           psat_error *error);
void psat_code_free(psat_code *code);

/* Past either end, it is PSAT_END_OF_CODE. */
psat_lexeme psat_lexeme_at(const psat_code *code, size_t index);

/* Whether the lexeme there is one of the `spellings`, which are parted by '|'. */
bool psat_code_is(const psat_code *code, size_t index, const char *spellings);

/* The first such from `index` on, or the count. */
size_t psat_code_find(const psat_code *code, size_t index, const char *spellings);

static inline bool psat_code_has(const psat_code *code, const char *spellings) {
  return psat_code_find(code, 0, spellings) < code->lexemes.count;
}

/* Counted from 1. */
int psat_code_line(const psat_code *code, const char *at);

/* Where `main` is defined, or the count. */
size_t psat_find_main(const psat_code *code);

/* What follows "puzzlesat contract" on its first line; or null. */
const char *psat_contract_mark(const psat_code *code);

/* For a language with braces: an array of objects, as driver.py lists the functions of Python. */
json_t *psat_list_functions(const psat_code *code, bool is_native);

/* In a notebook, each cell of code follows a line that starts so, and goes on with its number. */
#define PSAT_CELL_MARK "# %% cell "

typedef struct psat_solver_source {
  const char *name;       /* As its author knows it. */
  const char *built_name; /* As tracebacks know it. */
  const char *const
      *files; /* The others that are there, and itself. Ends with null; may be null. */
  const psat_language *language;
  psat_code code;
  psat_text remark; /* What had to be left out; or empty. */
} psat_solver_source;

/* "solver.py, line 12: return board[n]", for the innermost line of its files that a traceback or a
 * sanitizer names; or nothing. */
void psat_locate_crash(const psat_solver_source *source, const char *errors, char *place,
                       size_t size);

/* The size, the puzzle or the name of an input file that a source has written into it. */
typedef enum psat_literal_type {
  PSAT_SIZE_LITERAL,
  PSAT_GRID_LITERAL,
  PSAT_FILE_LITERAL
} psat_literal_type;

typedef struct psat_change {
  psat_literal_type type;
  size_t lexeme; /* Where it is. */
  int size;
  bool is_everywhere; /* Each number that equals the size is changed. */
  int open;           /* Which symbol of a grid is open, in the order of how common they are. */
} psat_change;

/* The `index`-th that is worth a try; false if there is none. */
bool psat_find_change(psat_change *change, const psat_code *code, const psat_kind *kind,
                      psat_literal_type type, int index);

/* The source with that change. `path` is that of a file with the puzzle. */
void psat_write_changed(psat_text *text, const psat_code *code, psat_change change,
                        const psat_board *puzzle, const char *path);

/* The largest size for which its arrays seem to have room, up to `most`. */
int psat_room_in(const psat_code *code, psat_change change, int most);

#endif
