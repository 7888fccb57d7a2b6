#include "answers/reply.h"

#include "base/memory.h"

#include <string.h>

/* How the runtimes report an uncaught error. The first that is found counts. */
psat_reply_end psat_end_by_traceback(const char *errors) {
  static const char *const tracebacks[] = {"Traceback (most", "  File \"", "Exception in thread",
                                           "\tat ",           "    at ",   "panicked at",
                                           "panic: ",         ":in `",     "Sanitizer"};
  static const struct {
    const char *name;
    psat_reply_end end;
  } causes[] = {{"EOFError", PSAT_REPLY_WANTED_MORE},
                {"java.util.Scanner.throwFor", PSAT_REPLY_WANTED_MORE},
                {"No line found", PSAT_REPLY_WANTED_MORE},
                {"RecursionError", PSAT_REPLY_EXHAUSTED},
                {"MemoryError", PSAT_REPLY_CRAMPED},
                {"StackOverflowError", PSAT_REPLY_EXHAUSTED},
                {"Maximum call stack", PSAT_REPLY_EXHAUSTED}};
  bool has_traceback = false;
  for (size_t i = 0; i < PSAT_LENGTH(tracebacks); i++)
    has_traceback |= strstr(errors, tracebacks[i]) != NULL;
  for (size_t i = 0; has_traceback && i < PSAT_LENGTH(causes); i++)
    if (strstr(errors, causes[i].name))
      return causes[i].end;
  return has_traceback ? PSAT_REPLY_RAISED : PSAT_REPLY_ENDED;
}
