# Writes what bundled.js takes from npm, with the licences, as a script that defines `bundled`.
function(floodit_bundle script)
  set(modules ${PROJECT_SOURCE_DIR}/node_modules)
  execute_process(
    COMMAND ${modules}/.bin/esbuild bundled.js --bundle --minify --global-name=bundled --target=es2020
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} OUTPUT_VARIABLE code RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "floodit's WebAssembly needs its npm packages. Run npm ci in ${PROJECT_SOURCE_DIR}.")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS bundled.js)
  foreach(package pako unicode-segmenter)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${modules}/${package}/package.json)
    file(READ ${modules}/${package}/LICENSE licence)
    string(PREPEND code "/*! ${package}\n${licence}*/\n")
  endforeach()
  file(CONFIGURE OUTPUT ${script} @ONLY CONTENT "@code@")
endfunction()

# Static, since structs may grow: releases keep source working, not binaries.
add_library(floodit STATIC)
# The longest to compile come first, so that the build does not end with one processor at work.
floodit_add_group(floodit reading 1 base formats grading)
floodit_add_group(floodit solving 3 board graph lanes search engine)
floodit_add_group(floodit using 1 colors coach levels proof picture calls)
floodit_add_group(floodit screenshot 2 screenshot)
add_library(floodit::floodit ALIAS floodit)
target_compile_features(floodit PUBLIC cxx_std_20)
target_include_directories(floodit
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

# Only Highway's headers: see lanes/instruction_set.cpp.
floodit_find_header(floodit HIGHWAY_INCLUDE_DIR hwy/highway.h libhwy-dev)
floodit_find_header(floodit JSON_INCLUDE_DIR nlohmann/json.hpp nlohmann-json3-dev)
floodit_find_header(floodit UTFCPP_INCLUDE_DIR utf8/checked.h libutfcpp-dev PATH_SUFFIXES utf8cpp)
if(EMSCRIPTEN)
  set(scripts ${CMAKE_CURRENT_SOURCE_DIR}/base/unicode.js ${CMAKE_CURRENT_SOURCE_DIR}/formats/compression.js)
  set(bundle ${CMAKE_CURRENT_BINARY_DIR}/bundle.js)
  floodit_bundle(${bundle})
  list(TRANSFORM scripts PREPEND --js-library= OUTPUT_VARIABLE script_options)
  target_link_options(floodit INTERFACE ${script_options} --extern-pre-js=${bundle})
  set_property(TARGET floodit PROPERTY INTERFACE_LINK_DEPENDS ${scripts} ${bundle})
else()
  floodit_find_header(floodit UTF8PROC_INCLUDE_DIR utf8proc.h libutf8proc-dev)
  include(${PROJECT_SOURCE_DIR}/cmake/floodit-utf8proc.cmake)
  if(UTF8PROC_LIBRARY MATCHES "\\.a$")
    target_compile_definitions(floodit PRIVATE UTF8PROC_STATIC)
  endif()
  find_package(Threads REQUIRED)
  find_package(ZLIB REQUIRED)
  target_link_libraries(floodit PRIVATE floodit::utf8proc Threads::Threads ZLIB::ZLIB)
endif()
