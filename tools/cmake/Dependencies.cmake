# Makes the imported target `name`, or stops and names the package to install.
function(puzzlesat_require name header library package)
  find_path(${name}_INCLUDE_DIR "${header}")
  find_library(${name}_LIBRARY "${library}")
  if(NOT ${name}_INCLUDE_DIR OR NOT ${name}_LIBRARY)
    message(FATAL_ERROR "${name} is missing. On Debian or Ubuntu: sudo apt-get install ${package}")
  endif()
  add_library(${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${${name}_LIBRARY}"
                        INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endfunction()

# PicoSAT has no pkg-config or CMake file, and systems differ on where its header goes.
find_path(PicoSAT_FOLDER picosat/picosat.h)
if(PicoSAT_FOLDER)
  set(picosat_header picosat/picosat.h)
else()
  set(picosat_header picosat.h)
endif()
puzzlesat_require(PicoSAT ${picosat_header} picosat picosat)

puzzlesat_require(Zlib zlib.h z zlib1g-dev)
puzzlesat_require(Lzma lzma.h lzma liblzma-dev)
puzzlesat_require(Bzip2 bzlib.h bz2 libbz2-dev)
puzzlesat_require(Jansson jansson.h jansson libjansson-dev)
puzzlesat_require(Popt popt.h popt libpopt-dev)
puzzlesat_require(Archive archive.h archive libarchive-dev)
# It is loaded when needed, so only its header is built with.
add_library(ArchiveHeader INTERFACE IMPORTED GLOBAL)
target_include_directories(ArchiveHeader INTERFACE "${Archive_INCLUDE_DIR}")
target_link_libraries(ArchiveHeader INTERFACE ${CMAKE_DL_LIBS})
find_package(Threads REQUIRED)
puzzlesat_require(Md sha256.h md libmd-dev)
