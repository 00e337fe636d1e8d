#include "search/counters.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

double workerBytes(const UnitCounter& counter) { return static_cast<double>(counter.workerBytes()); }

}  // namespace

EMSCRIPTEN_BINDINGS(count) {
  emscripten::enum_<CountMethod>("CountMethod").value("pairs", CountMethod::pairs).value("search", CountMethod::search);
  emscripten::class_<UnitCounter>("UnitCounter")
      .function("units", &UnitCounter::units)
      .function("divisor", &UnitCounter::divisor)
      .function("estimatedSeconds", &UnitCounter::estimatedSeconds)
      .function("workerBytes", &workerBytes)
      .function("start", &UnitCounter::start)
      .function("advance", &UnitCounter::advance)
      .function("sum", &UnitCounter::sum);
  emscripten::function("chooseCountMethod", &chooseCountMethod);
  emscripten::function(
      "solutionCounter",
      emscripten::select_overload<std::unique_ptr<UnitCounter>(const Problem&, CountMethod)>(&makeCounter));
  emscripten::function("symmetricCounter", &makeSymmetricCounter);
}

}  // namespace nq::wasm
