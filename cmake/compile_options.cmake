if(FLOODIT_SANITIZERS)
  add_compile_options(-fsanitize=${FLOODIT_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${FLOODIT_SANITIZERS})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Fused multiply-adds would make the traffic player's answer, and so the counted work, vary by processor.
  add_compile_options(-ffp-contract=off)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports an overlap in "literal" + std::string. The other is a note on passing vectors,
    # which never cross the library's edge.
    add_compile_options(-Wno-restrict -Wno-psabi)
    # In kilobytes. With less, the compiler spends a twentieth of its time collecting garbage.
    add_compile_options(--param=ggc-min-heapsize=400000)
  endif()
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    # In a project that chose no build type, the search would be many times slower.
    add_compile_options(-O3 -DNDEBUG)
  endif()
  if(FLOODIT_WARNINGS_AS_ERRORS)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Werror)
  endif()
endif()

# The static libraries may go into a shared one. WebAssembly would only be larger for it.
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

if(MINGW)
  # GCC does not align Windows's stack for the vectors of AVX2 that it keeps there.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move>)
  # The compiler's own libraries are no part of Windows.
  add_link_options(-static)
endif()

# Links in the C++ runtime, of which another machine may have an older one or none.
include(CheckLinkerFlag)
check_linker_flag(CXX -static-libstdc++ FLOODIT_HAS_STATIC_RUNTIME)
if(FLOODIT_HAS_STATIC_RUNTIME AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT FLOODIT_SANITIZERS)
  set(FLOODIT_OWN_RUNTIME -static-libstdc++)
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-msimd128 -fwasm-exceptions)
  # Levels from 2 run wasm-opt, and the one that conda-forge pairs with Emscripten 4 is too old for it.
  check_linker_flag(CXX -O3 FLOODIT_HAS_WASM_OPT)
  if(NOT FLOODIT_HAS_WASM_OPT)
    add_link_options(-O1 -Wl,--strip-all,--compress-relocations)
  endif()
  # The machine's own headers must stay out of sight, so the header-only libraries are linked in.
  set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
  file(MAKE_DIRECTORY ${borrowed})
  foreach(header hwy/highway.h nlohmann/json.hpp utf8/checked.h)
    get_filename_component(library ${header} DIRECTORY)
    find_path(FLOODIT_HOST_${library} ${header} HINTS ${FLOODIT_HOST_HEADERS}
      PATHS /usr/include /usr/local/include
      PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${FLOODIT_HOST_${library}}/${library} ${borrowed}/${library} SYMBOLIC)
  endforeach()
  set(HIGHWAY_INCLUDE_DIR ${borrowed})
  set(JSON_INCLUDE_DIR ${borrowed})
  set(UTFCPP_INCLUDE_DIR ${borrowed})
endif()
