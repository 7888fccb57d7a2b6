/* {"n": 4, "blocks": [[0, 0], [1, 2]]}, counted from 0. CSPLib's other lists may stand there too.
 */
#include "puzzles/queens/formats/formats.h"

#include <string.h>

static const char *const lists[] = {
    [PSAT_LISTED_BLOCK] = "blocks", [PSAT_LISTED_QUEEN] = "init", [PSAT_LISTED_DIAGONAL] = "diags"};

bool psat_pycsp3_claims(const json_t *object) {
  for (size_t i = 0; i < PSAT_LENGTH(lists); i++)
    if (json_object_get(object, lists[i]))
      return true;
  return json_object_size(object) == 1 && json_object_get(object, "n");
}

static int number_at(const json_t *value) {
  const json_int_t number = json_integer_value(value);
  return (int)PSAT_MAX(PSAT_MIN(number, INT32_MAX), INT32_MIN);
}

static psat_status read_list(psat_listing *listing, const char *key, const json_t *list,
                             psat_position place, psat_error *error) {
  size_t type = 0;
  while (type < PSAT_LENGTH(lists) && strcmp(key, lists[type]) != 0)
    type++;
  if (type == PSAT_LENGTH(lists) && !json_array_size(list))
    return PSAT_OK;
  if (type == PSAT_LENGTH(lists) || !json_is_array(list))
    return psat_fail_at(error, place, "\"%.40s\" is not one of the lists blocks, init and diags",
                        key);
  for (size_t i = 0; i < json_array_size(list); i++) {
    const json_t *const pair = json_array_get(list, i);
    if (json_array_size(pair) != 2 || !json_is_integer(json_array_get(pair, 0)) ||
        !json_is_integer(json_array_get(pair, 1)))
      return psat_fail_at(error, place, "item %zu of \"%s\" is no pair of whole numbers", i + 1,
                          key);
    PSAT_TRY(psat_listing_add(listing,
                              (psat_listed_pair){(psat_listed)type, 0,
                                                 number_at(json_array_get(pair, 0)),
                                                 number_at(json_array_get(pair, 1))},
                              place, error));
  }
  return PSAT_OK;
}

psat_status psat_pycsp3_read(json_t *object, const psat_read_options *options, psat_puzzle *puzzle,
                             psat_error *error) {
  psat_listing listing = {.size = number_at(json_object_get(object, "n"))};
  psat_status status = PSAT_OK;
  const char *key = NULL;
  const json_t *value = NULL;
  json_object_foreach(object, key, value) {
    if (status == PSAT_OK)
      status = read_list(&listing, key, value, puzzle->position, error);
  }
  return psat_listing_finish(&listing, status, options, puzzle, error);
}
