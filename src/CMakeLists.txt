function(floodit_find_header variable header package)
  find_path(${variable} ${header} ${ARGN})
  if(NOT ${variable})
    message(FATAL_ERROR "floodit needs ${header}. Install it (${package} on Debian), \
or set ${variable} to the folder that holds it.")
  endif()
  target_include_directories(floodit SYSTEM PRIVATE ${${variable}})
endfunction()

# Static, since structs may grow: releases keep source working, not binaries.
add_library(floodit STATIC)
foreach(folder search lanes graph board engine games proof formats picture screenshot)
  floodit_add_folder(floodit ${folder})
endforeach()
add_library(floodit::floodit ALIAS floodit)
set_target_properties(floodit PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(floodit PUBLIC cxx_std_20)
target_include_directories(floodit
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

# Only Highway's headers: see lanes/instruction_set.cpp.
floodit_find_header(HIGHWAY_INCLUDE_DIR hwy/highway.h libhwy-dev)
floodit_find_header(UTFCPP_INCLUDE_DIR utf8/checked.h libutfcpp-dev PATH_SUFFIXES utf8cpp)
if(EMSCRIPTEN)
  set(unicode_script ${CMAKE_CURRENT_SOURCE_DIR}/board/unicode.js)
  target_link_options(floodit INTERFACE --js-library=${unicode_script})
  set_target_properties(floodit PROPERTIES INTERFACE_LINK_DEPENDS ${unicode_script})
else()
  floodit_find_header(UTF8PROC_INCLUDE_DIR utf8proc.h libutf8proc-dev)
  include(${PROJECT_SOURCE_DIR}/cmake/floodit-utf8proc.cmake)
  find_package(Threads REQUIRED)
  target_link_libraries(floodit PRIVATE floodit::utf8proc Threads::Threads)
endif()
