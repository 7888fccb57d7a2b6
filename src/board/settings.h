/* Options that only some kind understands, passed through by name. */
#ifndef PSAT_BOARD_SETTINGS_H
#define PSAT_BOARD_SETTINGS_H

#include <stdbool.h>

enum { PSAT_MAX_SETTINGS = 8 };

/* All zeros is none. A flag has the value 1. */
typedef struct psat_settings {
  int count;
  struct {
    const char
        *name; /* As on the command line, without the dashes. It must outlive the settings. */
    int value;
  } items[PSAT_MAX_SETTINGS];
} psat_settings;

void psat_settings_put(psat_settings *settings, const char *name, int value);
/* Whether it is given. `value` may be null. */
bool psat_setting(const psat_settings *settings, const char *name, int *value);

#endif
