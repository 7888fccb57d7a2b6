# The extension module. scikit-build-core comes here by way of the top folder.
if(SKBUILD_SABI_COMPONENT AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.26)
  find_package(Python REQUIRED COMPONENTS Interpreter Development.SABIModule)
  set(python_library Python::SABIModule)
else()
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
  set(python_library Python::Module)
endif()

add_library(_core MODULE native/boards.c native/call.c native/formulas.c native/module.c native/solving.c)
puzzlesat_link_layer(_core puzzles)
target_link_libraries(_core PRIVATE ${python_library})
if(WIN32)
  set_target_properties(_core PROPERTIES PREFIX "" SUFFIX .pyd)
else()
  set_target_properties(_core PROPERTIES PREFIX "" SUFFIX .abi3.so)
endif()

# The wheel carries the libraries that it needs, but for the system's own.
if(APPLE OR WIN32)
  install(TARGETS _core DESTINATION puzzlesat)
else()
  set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN/libraries)
  install(TARGETS _core RUNTIME_DEPENDENCY_SET needed DESTINATION puzzlesat)
  install(RUNTIME_DEPENDENCY_SET needed DESTINATION puzzlesat/libraries
          PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread)\\.")
endif()
install(FILES ../../src/audit/connect/drivers/driver.py RENAME _driver.py DESTINATION puzzlesat)
install(FILES ../../src/audit/connect/drivers/capture.py RENAME _capture.py DESTINATION puzzlesat)
