# Most of the time to compile a small file goes to the standard library's headers and templates. So
# whole folders are compiled as one file, unless CMAKE_UNITY_BUILD is set to OFF.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()

# Adds one file that includes the sources. CMake's own unity files would be compiled in no set order.
function(floodit_add_part target name level)
  set(part ${CMAKE_CURRENT_BINARY_DIR}/${target}.parts/${name}.cxx)
  list(TRANSFORM ARGN REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE lines)
  string(CONCAT lines ${lines})
  file(CONFIGURE OUTPUT ${part} CONTENT "@lines@" @ONLY)
  target_sources(${target} PRIVATE ${part})
  set_source_files_properties(${part} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  # The page must download it.
  if(EMSCRIPTEN AND level EQUAL 1 AND NOT FLOODIT_HAS_WASM_OPT)
    set(level z)
  elseif(EMSCRIPTEN AND NOT level EQUAL 3)
    set(level s)
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set_source_files_properties(${part}
      PROPERTIES COMPILE_OPTIONS $<$<OR:$<CONFIG:Release>,$<CONFIG:>>:-O${level}>)
  endif()
endfunction()

# Adds the .cpp files under the folders to a target, as one file named after the group. A release
# build optimises it at that level: g, 1, 2 or 3. The higher levels take longer to compile.
# Those for another system are left out.
function(floodit_add_group target group level)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/system/posix/[^/]+$")
  else()
    list(FILTER sources EXCLUDE REGEX "/system/windows/[^/]+$")
  endif()
  if(NOT CMAKE_UNITY_BUILD)
    target_sources(${target} PRIVATE ${sources})
    return()
  endif()
  foreach(source ${sources})
    # Highway includes such a file again for each instruction set, so it must stand alone.
    file(STRINGS ${source} repeats REGEX "hwy/foreach_target.h")
    if(repeats)
      get_filename_component(name ${source} NAME_WE)
      floodit_add_part(${target} ${name} 3 ${source})
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
  floodit_add_part(${target} ${group} ${level} ${sources})
endfunction()
