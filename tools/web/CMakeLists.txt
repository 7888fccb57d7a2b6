# The core as WebAssembly. It exports the public API, and nothing of the page's own.
file(READ ../../src/include/puzzlesat/puzzlesat.h header)
string(REGEX MATCHALL "psat_[a-z_]+\\(" calls "${header}")
list(FILTER calls EXCLUDE REGEX _callback)
list(TRANSFORM calls REPLACE "(.+)\\(" "_\\1")
list(JOIN calls , calls)

add_executable(core)
puzzlesat_link_layer(core puzzles)
target_link_options(core PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=worker -sWASM_BIGINT -sALLOW_MEMORY_GROWTH
                    -sALLOW_TABLE_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB "-sEXPORTED_FUNCTIONS=${calls},_malloc"
                    -sEXPORTED_RUNTIME_METHODS=FS,addFunction,removeFunction,UTF8ToString)
set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
