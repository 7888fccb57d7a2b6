include(CMakePackageConfigHelpers)

set(library_layers puzzles)
set(system_libraries picosat z jansson pthread m)
if(TARGET Lzma)
  list(APPEND system_libraries lzma)
endif()
if(TARGET Bzip2)
  list(APPEND system_libraries bz2)
endif()
if(PUZZLESAT_HOST) # Solver programs are engines too.
  list(APPEND library_layers linux)
  list(APPEND system_libraries popt)
endif()

# These parts serve only the command, and would bring libarchive and libmd with them.
puzzlesat_objects(objects ${library_layers})
list(TRANSFORM objects REPLACE "(.+)" "$<FILTER:\\1,EXCLUDE,src/linux/(store|sources|grading)/>")

add_library(shared SHARED ${objects})
puzzlesat_link_libraries(shared ${library_layers})
set_target_properties(shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set(libraries shared)

# The static library is one object with its hidden symbols made local, so that it too exports only
# the public functions.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT PUZZLESAT_SOURCES)
  set(merged "${PROJECT_BINARY_DIR}/puzzlesat.o")
  add_custom_command(OUTPUT "${merged}" DEPENDS shared ${objects} COMMAND_EXPAND_LISTS VERBATIM
                     COMMAND "${CMAKE_LINKER}" -r -o "${merged}" ${objects}
                     COMMAND "${CMAKE_OBJCOPY}" --localize-hidden "${merged}")
  add_library(static STATIC "${merged}")
  set_target_properties(static PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME puzzlesat)
  foreach(system_library IN LISTS system_libraries)
    target_link_libraries(static INTERFACE -l${system_library})
    string(APPEND private_libraries " -l${system_library}")
  endforeach()
  list(APPEND libraries static)
endif()

set_target_properties(shared PROPERTIES OUTPUT_NAME puzzlesat EXPORT_NAME puzzlesat)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/puzzlesat")
install(TARGETS ${libraries} EXPORT puzzlesat INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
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
