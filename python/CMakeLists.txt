find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)
find_package(Threads REQUIRED)

pybind11_add_module(floodit_python NO_EXTRAS)
floodit_add_group(floodit_python python 1 native)
set_target_properties(floodit_python PROPERTIES OUTPUT_NAME _core)
target_compile_definitions(floodit_python PRIVATE FLOODIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(floodit_python PRIVATE floodit::floodit floodit::image_files Threads::Threads)
if(FLOODIT_OWN_RUNTIME)
  # Another module's runtime must not be mixed with this one.
  target_link_options(floodit_python PRIVATE ${FLOODIT_OWN_RUNTIME} LINKER:--exclude-libs,ALL)
endif()
install(TARGETS floodit_python DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)
