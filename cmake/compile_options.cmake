if(FLOODIT_SANITIZERS)
  add_compile_options(-fsanitize=${FLOODIT_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${FLOODIT_SANITIZERS})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
  # Fused multiply-adds would make the greedy answer, and so the counted work, vary by processor.
  add_compile_options(-ffp-contract=off)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports an overlap in "literal" + std::string.
    add_compile_options(-Wno-restrict)
  endif()
  if(FLOODIT_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
  endif()
endif()
