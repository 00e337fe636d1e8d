file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB bindings CONFIGURE_DEPENDS wasm/*.cpp)
list(REMOVE_ITEM sources ${bindings})

add_library(core STATIC ${sources})
target_include_directories(core PUBLIC .)

if(NOT EMSCRIPTEN)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(core PUBLIC -msse4.2 -mpopcnt)
  endif()
  return()
endif()

# The module travels inside the script, so it is built for size. Hot loops would run at half speed with -Oz.
file(GLOB hot count/*_join.cpp count/placements.cpp count/slice.cpp count/table.cpp count/twin_cells.cpp
  search/*_search.cpp search/position.cpp search/symmetric_counter.cpp search/tree.cpp
  lessons/methods.cpp lessons/stepper.cpp)
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS "-Os;-fno-vectorize;-fno-slp-vectorize")
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
target_compile_options(core PUBLIC -flto -msimd128 -fno-exceptions -fno-rtti)
target_compile_definitions(core PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

add_executable(wasm ${bindings})
set_target_properties(wasm PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(wasm PRIVATE core embind)
target_link_options(wasm PRIVATE
  -msimd128 -fno-exceptions -fno-rtti --no-entry --emit-tsd=core.d.ts -Wno-version-check
  -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB -sSTACK_SIZE=1MB -sMALLOC=emmalloc)
