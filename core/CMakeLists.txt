file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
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

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# The kernels are vectorised by hand, and the compiler's own attempts only lengthen the short loops around them.
target_compile_options(core PUBLIC -msimd128 -fno-vectorize -fno-slp-vectorize -fno-exceptions)

add_executable(wasm ${bindings})
set_target_properties(wasm PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(wasm PRIVATE core embind)
target_link_options(wasm PRIVATE
  -msimd128 -fno-exceptions --no-entry --emit-tsd=core.d.ts -Wno-version-check
  -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB -sSTACK_SIZE=1MB -sMALLOC=emmalloc)
