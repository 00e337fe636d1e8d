#include "search/solution_list.hpp"
#include "search/solver.hpp"
#include "wasm/job.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

// A negative seed stands for none.
Solver* newSolver(const PackedProblem& problem, double seed) {
  return new Solver(toProblem(problem), seed < 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(seed)));
}

int outcome(const Solver& solver) { return static_cast<int>(solver.outcome()); }
int phase(const Solver& solver) { return static_cast<int>(solver.phase()); }
Int32Array solution(const Solver& solver) { return toArray(solver.solution()); }

SolutionList* newList(const PackedProblem& problem, bool unique) {
  return new SolutionList(toProblem(problem), unique);
}

Int32Array listed(const SolutionList& list) { return toArray(list.result()); }

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::class_<Solver>("Solver")
      .constructor(&newSolver)
      .function("advance", &advance<Solver>)
      .function("outcome", &outcome)
      .function("phase", &phase)
      .function("progress", &Solver::progress)
      .function("solution", &solution);
  emscripten::class_<SolutionList>("SolutionList")
      .constructor(&newList)
      .function("advance", &advance<SolutionList>)
      .function("request", &SolutionList::request)
      .function("result", &listed);
}

}  // namespace nq::wasm
