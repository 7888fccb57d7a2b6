# A target for each parser. With PUZZLESAT_FUZZERS they link libFuzzer; otherwise they replay the
# inputs under fixtures/, as ordinary tests.
foreach(parser IN ITEMS puzzle answer dimacs model proof results trace assignment sample recorded)
  add_executable(fuzz_${parser} ${parser}.c)
  puzzlesat_link_layer(fuzz_${parser} puzzles bench)
  if(PUZZLESAT_FUZZERS)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${parser} PRIVATE replay.c)
    file(GLOB fixtures CONFIGURE_DEPENDS "fixtures/${parser}/*")
    add_test(NAME fuzz/${parser} COMMAND fuzz_${parser} ${fixtures})
  endif()
endforeach()
