# The shared library, the WebAssembly and the tests all take these objects.
add_library(floodit_calls OBJECT)
floodit_add_group(floodit_calls calls 1 .)
target_include_directories(floodit_calls SYSTEM PRIVATE ${JSON_INCLUDE_DIR})
target_link_libraries(floodit_calls PUBLIC floodit::floodit)
if(NOT FLOODIT_BUILD_C OR EMSCRIPTEN)
  return()
endif()

# Under the static library's name, -lfloodit would choose this one.
add_library(floodit_c SHARED)
set_target_properties(floodit_c PROPERTIES
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(floodit_c INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(floodit_c PRIVATE floodit_calls floodit::floodit)

set(exports floodit_call floodit_call_with floodit_free)
if(WIN32)
  list(JOIN exports "\n" names)
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${names}\n")
  target_sources(floodit_c PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
  set_target_properties(floodit_c PROPERTIES PREFIX "")
elseif(APPLE)
  list(TRANSFORM exports PREPEND LINKER:-exported_symbol,_)
  target_link_options(floodit_c PRIVATE ${exports})
else()
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: ${exports}; local: *; };\n")
  target_link_options(floodit_c PRIVATE ${FLOODIT_OWN_RUNTIME}
    LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map LINKER:--as-needed)
  # An archive beside a shared library comes first, and that library is then not needed.
  foreach(library IN LISTS UTF8PROC_LIBRARY ZLIB_LIBRARY_RELEASE)
    cmake_path(REPLACE_EXTENSION library .a)
    if(EXISTS ${library})
      target_link_libraries(floodit_c PRIVATE ${library})
    endif()
  endforeach()
endif()

if(FLOODIT_INSTALL)
  install(TARGETS floodit_c)
  # It finds the rest from its own place, so the prefix may move.
  file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(floodit.pc.in floodit.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/floodit.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
