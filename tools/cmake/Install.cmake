include(CMakePackageConfigHelpers)

add_library(shared SHARED)
puzzlesat_link_layer(shared puzzles)
set_target_properties(shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# The static library is one object with its hidden symbols made local, so that it too exports only
# the public functions.
puzzlesat_objects(objects puzzles)
get_property(layers GLOBAL PROPERTY puzzlesat_layers_puzzles)
set(merged "${PROJECT_BINARY_DIR}/puzzlesat.o")
add_custom_command(OUTPUT "${merged}" DEPENDS ${layers} ${objects} COMMAND_EXPAND_LISTS VERBATIM
                   COMMAND "${CMAKE_LINKER}" -r -o "${merged}" ${objects}
                   COMMAND "${CMAKE_OBJCOPY}" --localize-hidden "${merged}")
add_library(static STATIC "${merged}")
set(system_libraries picosat z lzma bz2 jansson md popt pthread m)
set_target_properties(static PROPERTIES LINKER_LANGUAGE C)
foreach(system_library IN LISTS system_libraries)
  target_link_libraries(static INTERFACE -l${system_library})
  string(APPEND private_libraries " -l${system_library}")
endforeach()

set_target_properties(shared static PROPERTIES OUTPUT_NAME puzzlesat)
set_target_properties(shared PROPERTIES EXPORT_NAME puzzlesat)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/puzzlesat")
install(TARGETS puzzlesat)
install(TARGETS shared static EXPORT puzzlesat INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT puzzlesat NAMESPACE puzzlesat:: FILE puzzlesat-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(puzzlesat-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/puzzlesat-config-version.cmake" DESTINATION "${package_folder}")
install(DIRECTORY src/include/ TYPE INCLUDE)

# Its paths are relative to the file itself, so it stays right under any prefix.
file(RELATIVE_PATH to_headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(CONFIGURE OUTPUT puzzlesat.pc @ONLY CONTENT [[
libdir=${pcfiledir}/..
includedir=${pcfiledir}/@to_headers@

Name: puzzlesat
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
Libs: -L${libdir} -lpuzzlesat
Libs.private:@private_libraries@
]])
install(FILES "${PROJECT_BINARY_DIR}/puzzlesat.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

# The manual page comes from the tables that --help prints, so the two cannot drift apart.
add_custom_command(OUTPUT puzzlesat.1 DEPENDS puzzlesat VERBATIM COMMAND puzzlesat manual-page -o puzzlesat.1)
add_custom_target(manual ALL DEPENDS puzzlesat.1)
install(FILES "${PROJECT_BINARY_DIR}/puzzlesat.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES tools/completion.bash RENAME puzzlesat
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
foreach(kind binary queens tango stars)
  install(DIRECTORY puzzles/${kind}/examples/ DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples/${kind}")
endforeach()
install(DIRECTORY tools/examples/ tools/cluster DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples"
        USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

set(CPACK_PACKAGE_CONTACT "The puzzlesat maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libarchive13) # It is loaded when needed, so it is not found by itself.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS gnuplot-nox)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cadical, minisat, cryptominisat, clasp, parallel")
file(WRITE "${PROJECT_BINARY_DIR}/triggers" "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_BINARY_DIR}/triggers")
include(CPack)
