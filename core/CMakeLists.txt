file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB bindings CONFIGURE_DEPENDS wasm/*.cpp)
list(REMOVE_ITEM sources ${bindings})

add_library(core STATIC ${sources})
target_include_directories(core PUBLIC .)
# Reading these is about half the work of compiling a file.
set(standard_headers <algorithm> <array> <coroutine> <memory> <optional> <span> <string_view> <vector>)
target_precompile_headers(core PRIVATE ${standard_headers})

if(NOT EMSCRIPTEN)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(core PUBLIC -msse4.2 -mpopcnt)
  endif()
  return()
endif()

# Every visitor downloads the core, so it is built for size, but for the files that long jobs spend their time in.
# Some of those are as quick at -Os, but the counters lose a quarter of their speed below -O2.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
set_source_files_properties(
  board/check.cpp lessons/methods.cpp search/local_search.cpp search/open_lines.cpp
  PROPERTIES COMPILE_OPTIONS -Os SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(
  count/colour_tables.cpp count/dense_join.cpp count/moments.cpp count/placements.cpp count/slice.cpp
  count/sparse_join.cpp count/table.cpp count/twin_cells.cpp count/unit_sum.cpp search/symmetric_counter.cpp
  PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
# The kernels are vectorised by hand, and the compiler's own attempts only lengthen the short loops around them.
# -flto is not given to the linker, which would then build its system libraries again, for minutes.
target_compile_options(core PUBLIC -msimd128 -fno-vectorize -fno-slp-vectorize -fno-exceptions -fno-rtti -flto)
target_compile_definitions(core PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

add_executable(wasm ${bindings})
set_target_properties(wasm PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(wasm PRIVATE core embind)
target_precompile_headers(wasm PRIVATE ${standard_headers} <emscripten/bind.h>)
target_link_options(wasm PRIVATE
  -msimd128 -fno-exceptions -fno-rtti --no-entry --emit-tsd=core.d.ts -Wno-version-check
  -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB -sSTACK_SIZE=1MB -sMALLOC=emmalloc -sTEXTDECODER=2)
