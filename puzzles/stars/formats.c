/* The symbols of stars, and the forms of puzz.link. */
#include "puzzles/stars/stars.h"

/* A grid of cells has no regions, so the first serves only to read a solution beside a puzzle. */
const psat_alphabet psat_stars_alphabets[] = {
    {"star-marks", "x, * or Q is a star", {"0", "x*q1", " .-_"}}, {NULL}};

const psat_alphabet psat_stars_answer_alphabets[] = {
    {"stars", "* is a star", {" .-_x0o@#", "*", ""}},
    {"queens", "Q is a star", {" .-_*x0o@#", "q", ""}},
    {"crosses", "x is a star", {" .-_0o@#", "x", ""}},
    {"digits", "1 is a star", {" .-_0", "1", ""}},
    {"others", "S, O or # is a star", {" .-_x0", "so#", ""}},
    {NULL}};

const psat_format psat_stars_formats[] = {
    {{"puzzlink", "an address of puzz.link"},
     .is_one_line = true,
     .claims = psat_claims_link,
     .read = psat_read_link,
     .write = psat_write_link},
    {{"pzprv3", "a file of puzz.link"}, .claims = psat_claims_pzpr, .read = psat_read_pzpr},
    {{NULL}}};
