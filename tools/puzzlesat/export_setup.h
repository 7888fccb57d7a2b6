/* What `encode` and `generate` share in writing formulas. */
#ifndef PSAT_COMMAND_EXPORT_SETUP_H
#define PSAT_COMMAND_EXPORT_SETUP_H

#include "jobs/options.h"
#include "linux/store/export_folder.h"

psat_status exports_set_up(psat_export_folder *exports, const psat_options *given,
                           psat_error *error);
/* Completes the manifest, and gives the exit status. */
int exports_finish(psat_export_folder *exports, const psat_options *given, int code);

#endif
