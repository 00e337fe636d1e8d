#include "board/check.hpp"
#include "board/symmetry.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

List<Conflict> checkColumns(const Problem& problem, const Int32Array& columns, int limit) {
  return toList(conflictsIn(problem, toVector(columns), limit));
}

List<Conflict> checkQueens(const Problem& problem, int limit) {
  return toList(conflictsAmong(problem.n, problem.queens, problem.blocked, limit));
}

Int32Array image(const Int32Array& solution, Symmetry symmetry) {
  return toArray(imageOf(toVector(solution), symmetry));
}

}  // namespace

EMSCRIPTEN_BINDINGS(board) {
  emscripten::enum_<Conflict::Kind>("ConflictKind")
      .value("row", Conflict::Kind::row)
      .value("column", Conflict::Kind::column)
      .value("diagonal", Conflict::Kind::diagonal)
      .value("antidiagonal", Conflict::Kind::antidiagonal)
      .value("blocked", Conflict::Kind::blocked)
      .value("missingQueen", Conflict::Kind::missingQueen);
  emscripten::value_object<Conflict>("Conflict")
      .field("kind", &Conflict::kind)
      .field("first", &Conflict::first)
      .field("second", &Conflict::second);
  emscripten::register_type<List<Conflict>>("Conflict[]");
  emscripten::enum_<Symmetry>("Symmetry")
      .value("identity", Symmetry::identity)
      .value("quarterTurn", Symmetry::quarterTurn)
      .value("halfTurn", Symmetry::halfTurn)
      .value("threeQuarterTurn", Symmetry::threeQuarterTurn)
      .value("leftRight", Symmetry::leftRight)
      .value("topBottom", Symmetry::topBottom)
      .value("diagonal", Symmetry::diagonal)
      .value("antidiagonal", Symmetry::antidiagonal);

  emscripten::function("checkColumns", &checkColumns);
  emscripten::function("checkQueens", &checkQueens);
  emscripten::function("image", &image);
}

}  // namespace nq::wasm
