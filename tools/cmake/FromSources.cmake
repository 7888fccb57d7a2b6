# The dependencies, built from their sources for a system that has no packages of them.

# puzzlesat_build(NAME FOLDER FILES pattern... [DEFINE definition...] [INCLUDE folder...])
function(puzzlesat_build name folder)
  cmake_parse_arguments(PARSE_ARGV 2 its "" "" "FILES;DEFINE;INCLUDE")
  set(folder "${PUZZLESAT_SOURCES}/${folder}")
  list(TRANSFORM its_FILES PREPEND "${folder}/")
  file(GLOB files ${its_FILES})
  if(NOT files)
    message(FATAL_ERROR "${folder} has no sources of ${name}; tools/cross/sources fetches them")
  endif()
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
  set_target_properties(${name} PROPERTIES C_EXTENSIONS ON)
  target_compile_options(${name} PRIVATE -w)
  target_compile_definitions(${name} PRIVATE ${its_DEFINE})
  target_include_directories(${name} SYSTEM PUBLIC "${folder}" ${its_INCLUDE})
endfunction()

set(made "${PROJECT_BINARY_DIR}/dependencies")
file(STRINGS "${PUZZLESAT_SOURCES}/picosat/VERSION" picosat_version)
file(CONFIGURE OUTPUT "${made}/picosat/config.h" CONTENT [[
#define PICOSAT_CC ""
#define PICOSAT_CFLAGS ""
#define PICOSAT_VERSION "@picosat_version@"
]])
puzzlesat_build(PicoSAT picosat FILES picosat.c version.c DEFINE NDEBUG NGETRUSAGE)
target_include_directories(PicoSAT PRIVATE "${made}/picosat")

# On macOS, zlib 1.2 defines fdopen away unless it is a macro already.
puzzlesat_build(Zlib zlib FILES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c DEFINE fdopen=fdopen)

set(json_inline inline)
foreach(feature IN ITEMS long_long localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 1)
endforeach()
configure_file("${PUZZLESAT_SOURCES}/jansson/src/jansson_config.h.in" "${made}/jansson/jansson_config.h")
file(CONFIGURE OUTPUT "${made}/jansson/jansson_private_config.h" CONTENT "")
puzzlesat_build(Jansson jansson/src FILES *.c INCLUDE "${made}/jansson"
                DEFINE HAVE_STDINT_H HAVE_ATOMIC_BUILTINS HAVE_UNISTD_H HAVE_GETPID)

if(PUZZLESAT_TESTS)
  puzzlesat_build(Cmocka cmocka/src FILES cmocka.c INCLUDE "${PUZZLESAT_SOURCES}/cmocka/include"
                  DEFINE HAVE_SIGNAL_H HAVE_INTTYPES_H HAVE_STRINGS_H)
  # Or else cmocka.h guesses at a uintptr_t of its own.
  target_compile_options(Cmocka PUBLIC -includestdint.h)
  target_compile_definitions(Cmocka PUBLIC $<$<NOT:$<PLATFORM_ID:Windows>>:_UINTPTR_T_DEFINED>)
endif()

if(PUZZLESAT_HOST OR EMSCRIPTEN)
  puzzlesat_build(Bzip2 bzip2 FILES blocksort.c bzlib.c *compress.c crctable.c huffman.c randtable.c)
  add_subdirectory("${PUZZLESAT_SOURCES}/xz-utils" "${made}/xz" EXCLUDE_FROM_ALL)
  target_compile_options(liblzma PRIVATE -w)
  target_include_directories(liblzma SYSTEM INTERFACE "$<BUILD_INTERFACE:${PUZZLESAT_SOURCES}/xz-utils/src/liblzma/api>")
  add_library(Lzma ALIAS liblzma)
endif()

if(PUZZLESAT_HOST)
  file(CONFIGURE OUTPUT "${made}/empty/config.h" CONTENT "")
  puzzlesat_build(Popt popt/src FILES poptparse.c DEFINE HAVE_STPCPY)
  puzzlesat_build(Md libmd/src FILES sha2.c sha256hl.c DEFINE HAVE_UNISTD_H
                  INCLUDE "${PUZZLESAT_SOURCES}/libmd/include" "${made}/empty")

  file(CONFIGURE OUTPUT "${made}/archive/settings.h" CONTENT [[
#include "@PUZZLESAT_SOURCES@/libarchive/contrib/android/config/linux_host.h"
#undef HAVE_SYS_CDEFS_H
#undef STRERROR_R_CHAR_P
#define __LIBARCHIVE_CONFIG_H_INCLUDED 1
#define HAVE_LZMA_H 1
#define HAVE_BZLIB_H 1
#define MAJOR_IN_SYSMACROS 1
]])
  puzzlesat_build(Unpacker libarchive/libarchive FILES archive_[a-v]*.c archive_write*.c
                  DEFINE "PLATFORM_CONFIG_H=\"${made}/archive/settings.h\"")
  target_link_libraries(Unpacker PRIVATE Zlib Lzma Bzip2)
  target_compile_definitions(Unpacker INTERFACE PSAT_LINKS_ARCHIVE)
endif()
