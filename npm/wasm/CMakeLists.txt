# Any compiler can check the bindings.
if(NOT EMSCRIPTEN)
  add_library(floodit_wasm OBJECT)
else()
  add_executable(floodit_wasm)
  set_target_properties(floodit_wasm PROPERTIES OUTPUT_NAME core LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
  # One file, compiled when first called: it needs no fetch, no top-level await and no bundler setting.
  target_link_options(floodit_wasm PRIVATE
    --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js
    -sSINGLE_FILE=1 -sWASM_ASYNC_COMPILATION=0 -sMODULARIZE=1 -sEXPORT_ES6=1 -sUSE_ES6_IMPORT_META=0
    -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=16MB -sINITIAL_MEMORY=32MB
    -sEXPORTED_FUNCTIONS=_floodit_call,_malloc,_free)
endif()
floodit_add_group(floodit_wasm wasm 1 .)
target_include_directories(floodit_wasm SYSTEM PRIVATE ${JSON_INCLUDE_DIR})
target_link_libraries(floodit_wasm PRIVATE floodit::floodit)
