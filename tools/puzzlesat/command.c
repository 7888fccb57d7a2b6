#include "command/command.h"

bool command_accepts(const command *subject, const char *option_name) {
  return psat_is_listed(subject->options, option_name) || psat_is_listed("json help", option_name);
}
