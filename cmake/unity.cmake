# Most of the time to compile a small file goes to the standard library's headers. So each folder
# is compiled as one file, unless CMAKE_UNITY_BUILD is set to OFF.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()

# Adds the .cpp files under a folder to a target, as one group with that name.
function(floodit_add_folder target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  get_filename_component(group ${folder} NAME)
  floodit_add_group(${target} ${group} ${sources})
endfunction()

function(floodit_add_group target group)
  target_sources(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${ARGN})
    # Highway includes such a file again for each instruction set, so it must stand alone.
    file(STRINGS ${source} repeats REGEX "hwy/foreach_target.h")
    if(NOT repeats)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# For code that only passes on what the library does. This halves its time to compile.
function(floodit_optimize_lightly target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()
