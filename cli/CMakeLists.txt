find_package(CLI11 2.1 CONFIG REQUIRED)
find_package(fmt 9 CONFIG REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(floodit_cli ${sources})
set_target_properties(floodit_cli PROPERTIES
  OUTPUT_NAME floodit
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(floodit_cli PRIVATE FLOODIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(floodit_cli
  PRIVATE floodit::floodit floodit::image_files CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
