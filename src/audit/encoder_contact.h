/* Contact with a program that prints a formula. */
#ifndef PSAT_AUDIT_ENCODER_CONTACT_H
#define PSAT_AUDIT_ENCODER_CONTACT_H

#include "cnf/formula.h"
#include "programs/contact.h"

/* For psat_contact.judge_formula. The contact's context is the numbering, or null to find it. */
psat_status psat_judge_formula(const psat_contact *contact, psat_finding *finding);
/* Once contact is made: learns from its samples by which rule it numbers the cells. */
psat_status psat_learn_numbering(const char *name, psat_contact *contact);
/* As psat_program.encode. */
psat_status psat_encode_by_contact(const char *name, psat_contact *contact, psat_search *search,
                                   psat_cnf *cnf);

#endif
