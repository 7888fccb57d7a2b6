#include "command/command.h"

bool command_accepts(const command *subject, const char *option_name) {
  return has_word(subject->options, option_name) || has_word("json help", option_name);
}

int exit_code_of_verdict(psat_verdict verdict) {
  static const int codes[] = {
      [PSAT_UNKNOWN] = EXIT_OPEN, [PSAT_SOLVED] = EXIT_DONE, [PSAT_UNSOLVABLE] = EXIT_NO};
  return codes[verdict];
}

int worse_exit(int first, int second) {
  static const int ranks[] = {[EXIT_DONE] = 0, [EXIT_OPEN] = 1, [EXIT_NO] = 2, [EXIT_TROUBLE] = 3};
  return ranks[first] >= ranks[second] ? first : second;
}
