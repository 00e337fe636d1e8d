find_package(Catch2 3 QUIET)
if(NOT Catch2_FOUND)
  # scripts/test leaves a Catch2 3 in the pinned toolchain; some distributions only ship version 2.
  file(GLOB toolchains "$ENV{XDG_CACHE_HOME}/n-queens/emscripten-*" "$ENV{HOME}/.cache/n-queens/emscripten-*")
  find_package(Catch2 3 QUIET PATHS ${toolchains})
endif()
if(NOT Catch2_FOUND)
  message(WARNING "Catch2 3 was not found, so the tests are left out. Install it, or run scripts/test once.")
  return()
endif()

file(GLOB tests CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${tests})
target_link_libraries(core_tests PRIVATE core Catch2::Catch2WithMain)
if(Catch2_DIR MATCHES "(.*/n-queens/emscripten-[^/]+)/")
  # That Catch2 needs the C++ library beside it, which may be newer than the system's.
  target_link_directories(core_tests PRIVATE ${CMAKE_MATCH_1}/lib)
endif()
target_precompile_headers(core_tests PRIVATE <catch2/catch_test_macros.hpp>)

include(Catch)
catch_discover_tests(core_tests)
