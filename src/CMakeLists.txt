# Only its headers: see lanes/instruction_set.cpp.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h)
if(NOT HIGHWAY_INCLUDE_DIR)
  message(FATAL_ERROR "floodit needs Highway's headers. Install them (libhwy-dev on Debian), \
or set HIGHWAY_INCLUDE_DIR to the folder that holds hwy/highway.h.")
endif()

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
# Static, since structs may grow: releases keep source working, not binaries.
add_library(floodit STATIC ${sources})
add_library(floodit::floodit ALIAS floodit)
set_target_properties(floodit PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(floodit PUBLIC cxx_std_20)
target_include_directories(floodit
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(floodit SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(floodit PRIVATE Threads::Threads)
endif()
