install(TARGETS puzzlesat)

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
