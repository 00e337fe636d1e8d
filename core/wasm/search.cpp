#include "search/skipper.hpp"
#include "search/solution_list.hpp"
#include "search/solver.hpp"
#include "wasm/job.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

Int32Array solution(const Solver& solver) { return toArray(solver.solution()); }

Int32Array listed(const SolutionList& list) { return toArray(list.result()); }

Int32Array getPrefix(const Landmark& landmark) { return toArray(landmark.prefix); }
void setPrefix(Landmark& landmark, const Int32Array& prefix) { landmark.prefix = toVector(prefix); }

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::enum_<Solver::Outcome>("SolverOutcome")
      .value("solved", Solver::Outcome::solved)
      .value("impossible", Solver::Outcome::impossible)
      .value("undecided", Solver::Outcome::undecided)
      .value("rejected", Solver::Outcome::rejected);
  emscripten::enum_<Solver::Phase>("SolverPhase")
      .value("placing", Solver::Phase::placing)
      .value("repairing", Solver::Phase::repairing)
      .value("searching", Solver::Phase::searching)
      .value("checking", Solver::Phase::checking);
  emscripten::register_optional<std::uint32_t>();
  emscripten::class_<Solver>("Solver")
      .constructor<Problem, std::optional<std::uint32_t>>()
      .function("advance", &advance<Solver>)
      .function("outcome", &Solver::outcome)
      .function("phase", &Solver::phase)
      .function("progress", &Solver::progress)
      .function("solution", &solution);

  emscripten::value_object<Landmark>("Landmark")
      .field("before", &Landmark::before)
      .field("prefix", &getPrefix, &setPrefix);
  emscripten::class_<SolutionList>("SolutionList")
      .constructor<const Problem&, bool>()
      .function("advance", &advance<SolutionList>)
      .function("request", &SolutionList::request)
      .function("jumpTo", &SolutionList::jumpTo)
      .function("position", &SolutionList::position)
      .function("leastSeconds", &SolutionList::leastSeconds)
      .function("result", &listed);

  emscripten::value_object<LongCount>("LongCount")
      .field("problem", &LongCount::problem)
      .field("secondsAfter", &LongCount::secondsAfter);
  emscripten::register_optional<LongCount>();
  emscripten::class_<Skipper>("Skipper")
      .constructor<const Problem&, bool>()
      .function("advance", &advance<Skipper>)
      .function("aim", &Skipper::aim)
      .function("wanted", &Skipper::wanted)
      .function("supply", &Skipper::supply)
      .function("landmark", &Skipper::landmark);
}

}  // namespace nq::wasm
