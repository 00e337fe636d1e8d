#include "search/solution_list.hpp"
#include "search/solver.hpp"
#include "wasm/job.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

Int32Array solution(const Solver& solver) { return toArray(solver.solution()); }

Int32Array listed(const SolutionList& list) { return toArray(list.result()); }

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
  emscripten::class_<SolutionList>("SolutionList")
      .constructor<const Problem&, bool>()
      .function("advance", &advance<SolutionList>)
      .function("request", &SolutionList::request)
      .function("result", &listed);
}

}  // namespace nq::wasm
