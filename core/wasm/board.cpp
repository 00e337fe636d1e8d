#include "board/attacks.hpp"
#include "board/check.hpp"
#include "board/symmetry.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

// Five numbers a conflict: its kind, then its two squares.
Int32Array flatten(const std::vector<Conflict>& conflicts) {
  std::vector<int> flat;
  for (const auto& [kind, first, second] : conflicts) {
    for (const int number : {static_cast<int>(kind), first.row, first.column, second.row, second.column})
      flat.push_back(number);
  }
  return toArray(flat);
}

Int32Array checkColumns(const PackedProblem& problem, const Int32Array& columns, int limit) {
  return flatten(conflictsIn(toProblem(problem), toVector(columns), limit));
}

Int32Array checkQueens(const PackedProblem& packed, int limit) {
  const Problem problem = toProblem(packed);
  return flatten(conflictsAmong(problem.n, problem.queens, problem.blocked, limit));
}

Int32Array attackEnds(int n, int row, int column) { return toArray(endsOfAttack({row, column}, n)); }

Int32Array image(const Int32Array& solution, int symmetry) {
  return toArray(imageOf(toVector(solution), allSymmetries[symmetry]));
}

}  // namespace

EMSCRIPTEN_BINDINGS(board) {
  emscripten::function("checkColumns", &checkColumns);
  emscripten::function("checkQueens", &checkQueens);
  emscripten::function("attackEnds", &attackEnds);
  emscripten::function("image", &image);
}

}  // namespace nq::wasm
