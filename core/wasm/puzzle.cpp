#include "puzzle/generator.hpp"
#include "puzzle/hint.hpp"
#include "puzzle/overlay.hpp"
#include "puzzle/reason.hpp"
#include "puzzle/squares.hpp"
#include "wasm/job.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

Int32Array states(const Problem& problem) { return toArray(squareStates(problem)); }

Overlay* newOverlay(const Problem& problem, double seconds) { return new Overlay(problem, seconds); }
Int32Array counts(const Overlay& overlay) { return toArray(overlay.counts()); }

ShortageFinder* newShortageFinder(const Problem& problem) { return new ShortageFinder(problem); }
Int32Array roles(const ShortageFinder& finder) { return toArray(finder.roles()); }

HintFinder* newHintFinder(const Problem& puzzle, const Int32Array& moves) {
  return new HintFinder(puzzle, toSquares(moves));
}

Int32Array hint(const HintFinder& finder) {
  const auto& [kind, square, number] = finder.hint();
  return toArray(std::array{static_cast<int>(kind), square.row, square.column, number});
}

Int32Array givens(const PuzzleGenerator& generator) { return toArray(generator.givens()); }

template <class Kind>
emscripten::class_<Kind> bindJob(const char* name, Int32Array (*result)(const Kind&)) {
  return emscripten::class_<Kind>(name).function("advance", &advance<Kind>).function("result", result);
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzle) {
  emscripten::function("squareStates", &states);
  bindJob("Overlay", &counts).constructor(&newOverlay);
  bindJob("ShortageFinder", &roles).constructor(&newShortageFinder);
  bindJob("HintFinder", &hint).constructor(&newHintFinder);
  bindJob("PuzzleGenerator", &givens).constructor<int, std::uint32_t>();
}

}  // namespace nq::wasm
