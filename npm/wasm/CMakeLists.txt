# Any compiler can check the entry.
if(NOT EMSCRIPTEN)
  add_library(floodit_wasm OBJECT entry.cpp)
else()
  add_executable(floodit_wasm entry.cpp)
  set(imports ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
  set(setup ${CMAKE_CURRENT_SOURCE_DIR}/setup.js)
  set_target_properties(floodit_wasm PROPERTIES OUTPUT_NAME core LINK_DEPENDS "${imports};${setup}")
  # A plain script, which pack.js makes a module. Emscripten's own modules give only a promise.
  target_link_options(floodit_wasm PRIVATE
    --no-entry --js-library=${imports} --pre-js=${setup}
    -sWASM_ASYNC_COMPILATION=0 -sINCOMING_MODULE_JS_API=wasmBinary
    -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=16MB -sINITIAL_MEMORY=32MB
    -sEXPORTED_FUNCTIONS=_floodit_call_from_javascript,_floodit_free,_malloc,_free)
endif()
target_link_libraries(floodit_wasm PRIVATE floodit_calls)
