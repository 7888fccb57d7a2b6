if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffunction-sections)
if(PUZZLESAT_STRICT)
  add_compile_options(-Werror -Wpedantic -Wshadow -Wconversion -Wcast-qual -Wformat=2 -Wundef -Wvla
                      -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings)
endif()
if(PUZZLESAT_TESTS OR PUZZLESAT_FUZZERS)
  add_compile_options(-UNDEBUG)
endif()
if(PUZZLESAT_SANITIZE)
  add_compile_options(-fsanitize=${PUZZLESAT_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${PUZZLESAT_SANITIZE})
endif()
if(PUZZLESAT_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Gives a layer build_facts.h, so that results can record how the program was built.
function(puzzlesat_describe_build layer)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  set(flags "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}} -std=c11")
  if(PUZZLESAT_SANITIZE)
    string(APPEND flags " -fsanitize=${PUZZLESAT_SANITIZE}")
  endif()
  if(PUZZLESAT_TESTS)
    string(APPEND flags " -UNDEBUG")
  endif()
  string(STRIP "${flags}" flags)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/facts/build_facts.h" ESCAPE_QUOTES @ONLY CONTENT [[
#define PSAT_BUILD_VERSION "@PROJECT_VERSION@"
#define PSAT_BUILD_COMPILER "@CMAKE_C_COMPILER_ID@ @CMAKE_C_COMPILER_VERSION@"
#define PSAT_BUILD_FLAGS "@flags@"
]])
  target_include_directories(${layer} PRIVATE "${PROJECT_BINARY_DIR}/facts")
endfunction()
