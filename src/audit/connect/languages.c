/* The languages whose sources we can build and call. Each is one row, and one file in drivers/. */
#include "audit/connect/source.h"

#include "base/scan.h"
#include "drivers.h"

#include <string.h>

#define JAVA                                                                                       \
  "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx1g -Dfile.encoding=UTF-8 "
#define JAVAC                                                                                      \
  "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -nowarn -g "              \
  "-encoding UTF-8 -proc:none "
#define SANITIZERS "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all"
#define CC "cc -w -O1 -fcommon -pthread -fopenmp -o {out} "
#define CXX "c++ -w -O1 -std=gnu++17 -pthread -fopenmp -o {out} "
#define AROUND "-I. -DSOURCE='\"{source}\"' {driver}"
#define C_INPUT "scanf|scanf_s|stdin|gets|getchar|cin"

const psat_language psat_languages[] = {
    {"Python", "python", ".py .ipynb", ".py", "python3", "python3",
     "python3 -c \"import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, "
     "site.getuserbase(), sep=chr(10))\"",
     "#", "input|stdin|argv|argparse|fileinput|click|typer|fire", .run = "python3 {source}",
     .run_driver = "python3 {driver} {source} {request} {cue}", "driver.py", driver_py},
    {"JavaScript", "javascript", ".js .mjs .cjs", ".js .mjs .cjs .json", "node", "nodejs",
     "node -p process.execPath", "//", "argv|stdin|readline|prompt|'/dev/stdin'|\"/dev/stdin\"",
     .run = "node {source}", .run_driver = "node {driver} {source} {request} {cue}", "driver.js",
     driver_js},
    {"Java", "java", ".java", ".java", "javac", "default-jdk-headless", NULL, "//", "in|console",
     JAVAC "-d {out} {source}", JAVA "-cp {out} {main}", NULL, JAVAC "-d {out} {driver} {source}",
     JAVA "-cp {out} PuzzlesatDriver {out} {request} {cue} {main}", "PuzzlesatDriver.java",
     PuzzlesatDriver_java},
    {"C", "c", ".c", ".c .h", "cc", "gcc", NULL, "//", C_INPUT, CC "{source}", "{out}", SANITIZERS,
     CC AROUND, "{out} {request}", "driver.c", driver_c},
    {"C++", "cpp", ".cpp .cc .cxx .c++", ".cpp .cc .cxx .h .hpp .hh", "c++", "g++", NULL, "//",
     C_INPUT, CXX "{source}", "{out}", SANITIZERS " -D_GLIBCXX_SANITIZE_VECTOR", CXX AROUND,
     "{out} {request}", "driver.cpp", driver_cpp},
    {NULL}};

const char *psat_base_name(const char *path) {
  return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

bool psat_has_ending(const char *path, const char *endings) {
  for (size_t length = 0; *endings; endings += length + (endings[length] == ' ')) {
    char ending[16];
    length = strcspn(endings, " ");
    psat_print_to(ending, sizeof ending, "%.*s", (int)length, endings);
    if (psat_ends_with(path, ending))
      return true;
  }
  return false;
}

const psat_language *psat_language_of(const char *path) {
  for (const psat_language *row = psat_languages; row->name; row++)
    if (psat_has_ending(path, row->endings))
      return row;
  return NULL;
}
