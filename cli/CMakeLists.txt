find_package(Threads REQUIRED)

add_executable(floodit_cli)
floodit_add_group(floodit_cli cli g .)
target_include_directories(floodit_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
foreach(judge aoj poj)
  set(longest ${PROJECT_SOURCE_DIR}/examples/judges/${judge}-longest.in)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${longest})
  file(READ ${longest} boards)
  file(CONFIGURE OUTPUT quoted/${judge}-longest.inc CONTENT "R\"(@boards@)\"" @ONLY)
endforeach()
target_include_directories(floodit_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/quoted)
set_target_properties(floodit_cli PROPERTIES
  OUTPUT_NAME floodit
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(floodit_cli PRIVATE FLOODIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(floodit_cli PRIVATE floodit::floodit floodit::image_files Threads::Threads)
floodit_find_header(floodit_cli CLI11_INCLUDE_DIR CLI/CLI.hpp libcli11-dev)
floodit_find_header(floodit_cli FMT_INCLUDE_DIR fmt/format.h libfmt-dev)

# Loading the C++ runtime takes longer than solving most boards. fmt's library would load it too.
target_compile_definitions(floodit_cli PRIVATE FMT_HEADER_ONLY)
if(FLOODIT_OWN_RUNTIME)
  target_link_options(floodit_cli PRIVATE ${FLOODIT_OWN_RUNTIME} -static-libgcc)
endif()

if(MINGW)
  # The program begins at wmain.
  target_link_options(floodit_cli PRIVATE -municode)
endif()

if(NOT FLOODIT_INSTALL)
  return()
endif()
install(TARGETS floodit_cli)
# The command writes its own man page and completions, so they cannot fall out of date.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET floodit_cli POST_BUILD
    COMMAND floodit_cli man > floodit.1
    COMMAND floodit_cli completion bash > floodit.bash
    COMMAND floodit_cli completion fish > floodit.fish)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/floodit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/floodit.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME floodit)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/floodit.fish
    DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()
