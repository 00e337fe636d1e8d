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

# The module travels inside the script, so all but the hot loops are built for size.
file(GLOB hot count/*_join.cpp count/colour_tables.cpp count/placements.cpp count/slice.cpp count/unit_sum.cpp
  search/*_search.cpp search/position.cpp search/symmetric_counter.cpp search/tree.cpp)
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(lessons/methods.cpp lessons/stepper.cpp PROPERTIES COMPILE_OPTIONS -Os)
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
target_compile_options(core PUBLIC -flto -msimd128 -fno-exceptions -fno-rtti)
target_compile_definitions(core PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

add_executable(wasm ${bindings})
set_target_properties(wasm PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(wasm PRIVATE core embind)
target_link_options(wasm PRIVATE
  -msimd128 -fno-exceptions -fno-rtti --no-entry --emit-tsd=core.d.ts -Wno-version-check
  -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB -sSTACK_SIZE=1MB -sMALLOC=emmalloc -sTEXTDECODER=2)
