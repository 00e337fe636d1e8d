#include "search/counters.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

int chooseMethod(const PackedProblem& problem) { return static_cast<int>(chooseCountMethod(toProblem(problem))); }

std::unique_ptr<UnitCounter> solutionCounter(const PackedProblem& problem, int method) {
  return makeCounter(toProblem(problem), static_cast<CountMethod>(method));
}

double workerBytes(const UnitCounter& counter) { return static_cast<double>(counter.workerBytes()); }

}  // namespace

EMSCRIPTEN_BINDINGS(count) {
  emscripten::class_<UnitCounter>("UnitCounter")
      .function("units", &UnitCounter::units)
      .function("divisor", &UnitCounter::divisor)
      .function("estimatedSeconds", &UnitCounter::estimatedSeconds)
      .function("workerBytes", &workerBytes)
      .function("start", &UnitCounter::start)
      .function("advance", &UnitCounter::advance)
      .function("sum", &UnitCounter::sum);
  emscripten::function("chooseCountMethod", &chooseMethod);
  emscripten::function("solutionCounter", &solutionCounter);
  emscripten::function("symmetricCounter", &makeSymmetricCounter);
}

}  // namespace nq::wasm
