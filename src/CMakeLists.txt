# Only its headers: see lanes/instruction_set.cpp.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(floodit ${sources})
add_library(floodit::floodit ALIAS floodit)
set_target_properties(floodit PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(floodit PUBLIC cxx_std_20)
target_include_directories(floodit
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(floodit SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
target_link_libraries(floodit PRIVATE Threads::Threads)
