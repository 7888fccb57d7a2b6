/* The outcome of an audit, for people and as JSON. */
#ifndef PSAT_COMMAND_OUTPUT_AUDIT_REPORT_H
#define PSAT_COMMAND_OUTPUT_AUDIT_REPORT_H

#include "audit/audit.h"
#include "command/options.h"

void audit_write_text(psat_text *out, const psat_audit *audit, const options *given);
void audit_write_json(psat_text *out, const psat_audit *audit, const options *given);

#endif
