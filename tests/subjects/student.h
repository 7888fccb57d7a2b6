#ifndef PSAT_TESTS_PROGRAMS_STUDENT_H
#define PSAT_TESTS_PROGRAMS_STUDENT_H

/* A naive solver of both puzzles, with a switch for each fault that people really make:
 *   student binary|queens solve|count|all [FAULT] */
#include <stdbool.h>

enum { MOST = 64 };

extern int rows, columns;
extern char grid[MOST][MOST + 1];

bool has_fault(const char *name);
/* Takes the grid as a solution, and tells whether the search is over. */
bool report(void);
void count_twice(void);

void solve_binary(void);
void solve_queens(void);

#endif
