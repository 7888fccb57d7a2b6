/* Fills in a text from JSON. The syntax is a part of Mustache:
 *
 *   {{name}}              the value, escaped for the markup
 *   {{&name}}             the value as it is
 *   {{#name}}..{{/name}}  once for each item of a list, or once if the value is true or not empty
 *   {{^name}}..{{/name}}  once if it is not
 *
 * A line that holds only the start or the end of a section leaves no empty line. */
#ifndef PSAT_BASE_IO_TEMPLATE_H
#define PSAT_BASE_IO_TEMPLATE_H

#include "base/io/json.h"
#include "base/io/table.h"

/* Releases `values`, which is null when its allocation failed. */
void psat_fill_template(psat_text *out, const char *template, json_t *values, psat_markup markup);

#endif
