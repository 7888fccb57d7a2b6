if(NOT TARGET Cmocka)
  puzzlesat_require(Cmocka cmocka.h cmocka libcmocka-dev)
endif()

# It needs only the public API and the core, so it runs on every system.
add_executable(test_portable portable/portable.c)
if(PUZZLESAT_HOST)
  puzzlesat_link_layer(test_portable puzzles linux)
else()
  puzzlesat_link_layer(test_portable puzzles)
endif()
target_link_libraries(test_portable PRIVATE Cmocka)
set_target_properties(test_portable PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_test(NAME portable COMMAND test_portable)
if(CMAKE_CROSSCOMPILING OR NOT PUZZLESAT_HOST)
  return()
endif()

add_compile_definitions(_GNU_SOURCE)

# The programs that tests start. They run thousands of times, so they are spared the sanitizers.
function(puzzlesat_test_program name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY subjects)
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
endfunction()
puzzlesat_test_program(student subjects/student.c subjects/student_binary.c subjects/student_queens.c)
puzzlesat_test_program(habitual subjects/habitual.c subjects/student_binary.c subjects/student_queens.c)
puzzlesat_test_program(modern subjects/modern.c)
puzzlesat_test_program(bad_solver subjects/bad_solver.c)
puzzlesat_test_program(binary_solver ../tools/examples/binary_solver.c)
puzzlesat_test_program(bitmask_queens ../tools/benchmarks/bitmask_queens.c)

# Compiled here for the warnings and the linter; scripts/install runs it against the installed copy.
add_library(library_example OBJECT ../tools/examples/library/own_engine.c)
target_include_directories(library_example PRIVATE ../src/include)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support OBJECT ${support_sources})
target_link_libraries(support PUBLIC Cmocka puzzles bench)
target_include_directories(support PUBLIC .)
target_compile_definitions(support PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
if(PUZZLESAT_SANITIZE)
  target_compile_definitions(support PUBLIC SANITIZED)
endif()

set(PUZZLESAT_TEST_SECONDS 600 CACHE STRING "The time limit of each test program")

# Each other C file is one test program, named after its path.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
list(FILTER test_sources EXCLUDE REGEX "^(fuzz|portable|subjects|support)/")
foreach(source IN LISTS test_sources)
  string(REGEX REPLACE "\\.c$" "" name "${source}")
  string(REPLACE "/" "_" target "test/${name}")
  add_executable(${target} ${source})
  puzzlesat_link_layer(${target} puzzles bench)
  target_link_libraries(${target} PRIVATE support)
  add_test(NAME ${name} COMMAND ${target})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT ${PUZZLESAT_TEST_SECONDS})
endforeach()
target_link_options(test_jobs_api_allocation PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)

if(NOT PUZZLESAT_FUZZERS)
  add_subdirectory(fuzz)
endif()
if(NOT PUZZLESAT_SANITIZE)
  foreach(script IN ITEMS install documented documented-fails completion parallel)
    add_test(NAME scripts/${script} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scripts/${script}" "${PROJECT_BINARY_DIR}")
  endforeach()
  set_tests_properties(scripts/documented PROPERTIES COST 100) # The longest starts first.
endif()
