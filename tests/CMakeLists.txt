add_library(floodit_test_support INTERFACE)
target_include_directories(floodit_test_support INTERFACE ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(floodit_test_support SYSTEM INTERFACE ${HIGHWAY_INCLUDE_DIR} ${JSON_INCLUDE_DIR})
target_link_libraries(floodit_test_support INTERFACE floodit::floodit)

add_executable(signature signature.cpp)
target_link_libraries(signature PRIVATE floodit_test_support)
add_test(NAME signature COMMAND signature ${CMAKE_CURRENT_SOURCE_DIR}/signature.txt)
if(EMSCRIPTEN)
  target_link_options(signature PRIVATE -sNODERAWFS=1 -sEXIT_RUNTIME=1 -sWASM_ASYNC_COMPILATION=0
    -sSINGLE_FILE=1 -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=16MB -sINITIAL_MEMORY=32MB)
endif()
# The other tests need libraries built for the same processor.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

find_package(GTest CONFIG REQUIRED)
find_package(JPEG REQUIRED)
include(GoogleTest)

# The slowest tests spend most of their time here, and it is none of the library's code.
add_library(oracle STATIC)
floodit_add_group(oracle oracles 2 oracles)
target_link_libraries(oracle PUBLIC floodit_test_support)
if(FLOODIT_SANITIZERS)
  target_compile_options(oracle PRIVATE -O2 -fno-sanitize=all)
endif()

# The tests of threads and stopping replace operator new, so they are a program of their own.
foreach(group core threads)
  set(program ${group}_tests)
  add_executable(${program})
  floodit_add_group(${program} ${group} 1 ${group})
  target_link_libraries(${program} PRIVATE oracle GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${program} DISCOVERY_TIMEOUT 60)
endforeach()
target_link_libraries(core_tests PRIVATE floodit::image_files JPEG::JPEG)

# Two private headers that define one name would link without a word. In one file they fail to compile.
file(GLOB_RECURSE private_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.hpp)
list(FILTER private_headers EXCLUDE REGEX "-inl.hpp$")
list(TRANSFORM private_headers REPLACE "(.+)" "#include \"\\1\"")
list(JOIN private_headers "\n" every_include)
file(CONFIGURE OUTPUT every_header.cpp CONTENT "${every_include}\n")
add_library(every_header OBJECT ${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp)
target_link_libraries(every_header PRIVATE floodit_test_support)

# Given files, a fuzzer runs each once. The fuzzer-no-link sanitizer adds the coverage to search by.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
endif()
foreach(source ${fuzzers})
  get_filename_component(fuzzer ${source} NAME_WE)
  add_executable(${fuzzer} ${source})
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${fuzzer} PRIVATE floodit::image_files)
  string(REPLACE _fuzzer "" subject ${fuzzer})
  file(GLOB seeds CONFIGURE_DEPENDS fuzz/seeds/${subject}/*)
  if(NOT seeds)
    message(FATAL_ERROR "${fuzzer} has no files in tests/fuzz/seeds/${subject}")
  endif()
  add_test(NAME ${fuzzer} COMMAND ${fuzzer} ${seeds})
endforeach()

add_executable(soak soak.cpp)
target_link_libraries(soak PRIVATE oracle)
add_test(NAME soak COMMAND soak)

add_executable(example_solve ${PROJECT_SOURCE_DIR}/examples/solve.cpp)
target_link_libraries(example_solve PRIVATE floodit::floodit)
add_test(NAME example COMMAND example_solve)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "^3 moves, proved: 1 2 1")

add_executable(release_program release/0.1/program.cpp)
target_link_libraries(release_program PRIVATE floodit::image_files)
add_test(NAME release COMMAND release_program ${CMAKE_CURRENT_SOURCE_DIR}/release/0.1)
