#include "board/kind.h"

#include <assert.h>
#include <string.h>

static int place_of(const psat_settings *settings, const char *name) {
  int place = 0;
  while (place < settings->count && strcmp(settings->items[place].name, name) != 0)
    place++;
  return place;
}

void psat_settings_put(psat_settings *settings, const char *name, int value) {
  const int place = place_of(settings, name);
  assert(place < PSAT_MAX_SETTINGS);
  settings->items[place].name = name;
  settings->items[place].value = value;
  settings->count += place == settings->count;
}

bool psat_setting(const psat_settings *settings, const char *name, int *value) {
  const int place = place_of(settings, name);
  if (value && place < settings->count)
    *value = settings->items[place].value;
  return place < settings->count;
}
