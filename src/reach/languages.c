#include "reach/languages.h"

#include "base/scan.h"
#include "drivers.h"

#include <string.h>

#define JAVA                                                                                       \
  "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx1g -Dfile.encoding=UTF-8 "
#define JAVAC                                                                                      \
  "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -nowarn -g -parameters "  \
  "-encoding UTF-8 -proc:none "
#define SANITIZERS "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all"
#define C_INPUT                                                                                    \
  "scanf|scanf_s|argv|fgets|gets|getchar|getline|fopen|read|cin|ifstream|fstream|freopen"

const psat_language psat_languages[] = {
    {"Python", ".py .ipynb", ".py", "python3", "python3",
     "python3 -c \"import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, "
     "site.getuserbase(), sep=chr(10))\"",
     "#",
     "input|stdin|argv|argparse|fileinput|open|click|typer|fire|loadtxt|genfromtxt|read_csv|read_"
     "text",
     .run = "python3 {source}", .run_driver = "python3 {driver} {source} {request} {cue}",
     .reflects = true, "driver.py", driver_py, sizeof driver_py},
    {"C", ".c", ".c .h", "cc", "gcc", NULL, "//", C_INPUT,
     "cc -w -O1 -fcommon -pthread -fopenmp -o {out} {source}", "{out}", "-lm", SANITIZERS,
     "cc -w -O1 -fcommon -pthread -fopenmp -I. -DSOURCE='\"{source}\"' -o {out} {driver}",
     "{out} {request}", false, "driver.c", driver_c, sizeof driver_c},
    {"C++", ".cpp .cc .cxx .c++", ".cpp .cc .cxx .h .hpp .hh", "c++", "g++", NULL, "//", C_INPUT,
     "c++ -w -O1 -std=gnu++17 -pthread -fopenmp -o {out} {source}", "{out}", "-lm",
     SANITIZERS " -D_GLIBCXX_SANITIZE_VECTOR",
     "c++ -w -O1 -std=gnu++17 -pthread -fopenmp -I. -DSOURCE='\"{source}\"' -o {out} {driver}",
     "{out} {request}", false, "driver.cpp", driver_cpp, sizeof driver_cpp},
    {"Java", ".java", ".java", "javac", "default-jdk-headless", NULL, "//",
     "in|Scanner|BufferedReader|Files|parseInt|valueOf", JAVAC "-d {out} {source}",
     JAVA "-cp {out} {main}", NULL, NULL, JAVAC "-d {out} {driver} {source}",
     JAVA "-cp {out} PuzzlesatDriver {out} {request} {cue}", true, "PuzzlesatDriver.java",
     PuzzlesatDriver_java, sizeof PuzzlesatDriver_java},
    {"JavaScript", ".js .mjs .cjs", ".js .mjs .cjs .json", "node", "nodejs",
     "node -p process.execPath", "//", "argv|stdin|readFileSync|readline", .run = "node {source}",
     .run_driver = "node {driver} {source} {request} {cue}", .reflects = true, "driver.js",
     driver_js, sizeof driver_js},
    {NULL}};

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
