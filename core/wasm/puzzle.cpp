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
Int32Array counts(const Overlay& overlay) { return toArray(overlay.counts()); }
Int32Array givens(const PuzzleGenerator& generator) { return toArray(generator.givens()); }

HintFinder* newHintFinder(const Problem& puzzle, const Int32Array& moves) {
  return new HintFinder(puzzle, toSquares(moves));
}

// A value object's field needs a setter, though hints and reasons only ever leave the core.
template <class Owner, class Value>
void readOnly(Owner& /*owner*/, const Value& /*value*/) {}

template <class Owner>
List<Refutation> refutations(const Owner& owner) {
  return toList(owner.refutations);
}

template <std::vector<int> Reason::* list>
Int32Array indexes(const Reason& reason) {
  return toArray(reason.*list);
}

template <class Kind, class Result>
emscripten::class_<Kind> bindJob(const char* name, Result result) {
  return emscripten::class_<Kind>(name).function("advance", &advance<Kind>).function("result", result);
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzle) {
  emscripten::enum_<SquareState>("SquareState")
      .value("open", SquareState::open)
      .value("attacked", SquareState::attacked)
      .value("blocked", SquareState::blocked)
      .value("queen", SquareState::queen);
  emscripten::function("squareStates", &states);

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
  emscripten::value_object<Reason>("Reason")
      .field("kind", &Reason::kind)
      .field("line", &Reason::line)
      .field("lines", &indexes<&Reason::lines>, &readOnly<Reason, Int32Array>)
      .field("crossing", &indexes<&Reason::crossing>, &readOnly<Reason, Int32Array>)
      .field("refutations", &refutations<Reason>, &readOnly<Reason, List<Refutation>>);
  bindJob<ReasonFinder>("ReasonFinder", &ReasonFinder::reason).constructor<const Problem&>();

  emscripten::enum_<Hint::Kind>("HintKind")
      .value("place", Hint::Kind::place)
      .value("takeBack", Hint::Kind::takeBack)
      .value("solved", Hint::Kind::solved)
      .value("unsolvable", Hint::Kind::unsolvable)
      .value("undecided", Hint::Kind::undecided);
  emscripten::value_object<Hint>("Hint")
      .field("kind", &Hint::kind)
      .field("square", &Hint::square)
      .field("total", &Hint::total)
      .field("line", &Hint::line)
      .field("choices", &Hint::choices)
      .field("refutations", &refutations<Hint>, &readOnly<Hint, List<Refutation>>);
  bindJob<HintFinder>("HintFinder", &HintFinder::hint).constructor(&newHintFinder);

  bindJob<Overlay>("Overlay", &counts).constructor<Problem, double>();
  bindJob<PuzzleGenerator>("PuzzleGenerator", &givens).constructor<int, std::uint32_t>();
}

}  // namespace nq::wasm
