find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

add_library(floodit_test_support STATIC core/oracle.cpp)
target_include_directories(floodit_test_support PUBLIC ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(floodit_test_support SYSTEM PUBLIC ${HIGHWAY_INCLUDE_DIR})
target_link_libraries(floodit_test_support PUBLIC floodit::floodit)

# The stopping tests replace operator new, so they are a program of their own.
file(GLOB core_tests CONFIGURE_DEPENDS core/*_test.cpp)
list(FILTER core_tests EXCLUDE REGEX stopping_test)
add_executable(core_tests ${core_tests})
add_executable(stopping_tests core/stopping_test.cpp)
foreach(program core_tests stopping_tests)
  target_link_libraries(${program} PRIVATE floodit_test_support GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${program} DISCOVERY_TIMEOUT 60)
endforeach()

find_package(JPEG REQUIRED)
target_link_libraries(core_tests PRIVATE floodit::image_files JPEG::JPEG)

# Two private headers that define one name would link without a word. In one file they fail to compile.
file(GLOB private_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*/*.hpp)
list(FILTER private_headers EXCLUDE REGEX "-inl.hpp$")
list(TRANSFORM private_headers REPLACE "(.+)" "#include \"\\1\"")
list(JOIN private_headers "\n" every_include)
file(CONFIGURE OUTPUT every_header.cpp CONTENT "${every_include}\n")
add_library(every_header OBJECT ${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp)
target_link_libraries(every_header PRIVATE floodit_test_support)

# Clang always compiles them, so that they do not rot. The fuzzer-no-link sanitizer links them too.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
endif()
foreach(source ${fuzzers})
  get_filename_component(fuzzer ${source} NAME_WE)
  if(FLOODIT_SANITIZERS MATCHES fuzzer-no-link)
    add_executable(${fuzzer} ${source})
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${fuzzer} OBJECT ${source})
  endif()
  target_link_libraries(${fuzzer} PRIVATE floodit::image_files)
endforeach()

add_executable(signature signature.cpp)
target_link_libraries(signature PRIVATE floodit_test_support)
add_test(NAME signature COMMAND signature ${CMAKE_CURRENT_SOURCE_DIR}/signature.txt)

add_executable(soak soak.cpp)
target_link_libraries(soak PRIVATE floodit_test_support)
add_test(NAME soak COMMAND soak 400)

add_executable(example_solve ${PROJECT_SOURCE_DIR}/examples/solve.cpp)
target_link_libraries(example_solve PRIVATE floodit::floodit)
add_test(NAME example COMMAND example_solve)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "^3 moves, proved: 1 2 1")
