#include "puzzle/generator.hpp"
#include "puzzle/hint.hpp"
#include "puzzle/overlay.hpp"
#include "puzzle/reason.hpp"
#include "puzzle/squares.hpp"
#include "wasm/job.hpp"
#include "wasm/outgoing.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

Int32Array attacked(const Problem& problem) { return toArray(attackedSquares(problem)); }
Int32Array counts(const Overlay& overlay) { return toArray(overlay.counts()); }
Int32Array givens(const PuzzleGenerator& generator) { return toArray(generator.givens()); }

HintFinder* newHintFinder(const Problem& puzzle, const Int32Array& moves, const Int32Array& crosses) {
  return new HintFinder(puzzle, toSquares(moves), toSquares(crosses));
}

template <class Kind, class Result>
emscripten::class_<Kind> bindJob(const char* name, Result result) {
  return emscripten::class_<Kind>(name).function("advance", &advance<Kind>).function("result", result);
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzle) {
  emscripten::function("attackedSquares", &attacked);

  emscripten::value_object<Refutation>("Refutation")
      .field("square", &Refutation::square)
      .field("line", &Refutation::line)
      .field("index", &Refutation::index)
      .field("forcedMoves", &Refutation::forcedMoves);
  emscripten::register_type<List<Refutation>>("Refutation[]");

  emscripten::enum_<Reason::Kind>("ReasonKind")
      .value("none", Reason::Kind::none)
      .value("emptyLine", Reason::Kind::emptyLine)
      .value("shortage", Reason::Kind::shortage)
      .value("trap", Reason::Kind::trap);
  Outgoing<Reason>("Reason")
      .field("kind", &Reason::kind)
      .field("line", &Reason::line)
      .array<&Reason::lines>("lines")
      .array<&Reason::crossing>("crossing")
      .list<&Reason::refutations>("refutations");
  bindJob<ReasonFinder>("ReasonFinder", &ReasonFinder::reason).constructor<const Problem&>();

  emscripten::enum_<Hint::Kind>("HintKind")
      .value("place", Hint::Kind::place)
      .value("takeBack", Hint::Kind::takeBack)
      .value("unblock", Hint::Kind::unblock)
      .value("solved", Hint::Kind::solved)
      .value("unsolvable", Hint::Kind::unsolvable)
      .value("undecided", Hint::Kind::undecided);
  Outgoing<Hint>("Hint")
      .field("kind", &Hint::kind)
      .field("square", &Hint::square)
      .field("total", &Hint::total)
      .field("line", &Hint::line)
      .field("choices", &Hint::choices)
      .list<&Hint::refutations>("refutations");
  bindJob<HintFinder>("HintFinder", &HintFinder::hint).constructor(&newHintFinder);

  bindJob<Overlay>("Overlay", &counts).constructor<Problem, double>();
  bindJob<PuzzleGenerator>("PuzzleGenerator", &givens).constructor<int, std::uint32_t>();
}

}  // namespace nq::wasm
