# Most of the time to compile a small file goes to the standard library's headers and templates. So
# whole folders are compiled as one file, unless CMAKE_UNITY_BUILD is set to OFF.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()

# Adds the .cpp files under the folders to a target, as one file named after the group. A release
# build optimises it at that level: g, 1, 2 or 3. Level 3 takes twice as long to compile as level 1.
function(floodit_add_group target group level)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    # Highway includes such a file again for each instruction set, so it must stand alone.
    file(STRINGS ${source} repeats REGEX "hwy/foreach_target.h")
    set(name ${group})
    if(repeats)
      get_filename_component(name ${source} NAME_WE)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
  if(EMSCRIPTEN AND NOT level EQUAL 3)
    # The page must download it.
    set(level s)
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set_source_files_properties(
      ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
      PROPERTIES COMPILE_OPTIONS $<$<OR:$<CONFIG:Release>,$<CONFIG:>>:-O${level}>)
  endif()
endfunction()
