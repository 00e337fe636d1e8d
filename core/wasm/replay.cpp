#include "replay/replay.hpp"

#include "wasm/job.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

using namespace replay;

// A negative base stands for none.
Replay* newReplay(const Problem& problem, std::string text, int base, int mostMoves) {
  return new Replay(problem, std::move(text), base < 0 ? std::nullopt : std::optional(base), mostMoves);
}

struct Outcome : Verdict, Convention {};

Outcome outcome(Replay& replay) { return {replay.judge().verdict(), replay.judge().search().convention}; }
int line(Replay& replay) { return replay.judge().search().line; }
lessons::Stepper& stepper(Replay& replay) { return replay.judge().stepper(); }

}  // namespace

EMSCRIPTEN_BINDINGS(replay) {
  emscripten::enum_<FaultKind>("ReplayFaultKind")
      .value("attacked", FaultKind::attacked)
      .value("skipped", FaultKind::skipped)
      .value("offBoard", FaultKind::offBoard)
      .value("repeated", FaultKind::repeated)
      .value("outOfOrder", FaultKind::outOfOrder);
  emscripten::enum_<Cause>("ReplayCause")
      .value("unknown", Cause::unknown)
      .value("untested", Cause::untested)
      .value("givens", Cause::givens)
      .value("previousRow", Cause::previousRow)
      .value("edge", Cause::edge)
      .value("neighboursOnly", Cause::neighboursOnly)
      .value("oneLine", Cause::oneLine)
      .value("diagonals", Cause::diagonals)
      .value("wrongIndex", Cause::wrongIndex)
      .value("noUndo", Cause::noUndo)
      .value("break", Cause::breaks)
      .value("sharedRows", Cause::sharedRows)
      .value("firstColumn", Cause::firstColumn)
      .value("lastColumn", Cause::lastColumn)
      .value("firstRowOnly", Cause::firstRowOnly)
      .value("lastRow", Cause::lastRow)
      .value("endsEarly", Cause::endsEarly)
      .value("otherSize", Cause::otherSize)
      .value("loopBound", Cause::loopBound);
  emscripten::value_object<lessons::Rejection>("Rejection")
      .field("reason", &lessons::Rejection::reason)
      .field("queen", &lessons::Rejection::queen);
  emscripten::value_object<Fault>("ReplayFault")
      .field("kind", &Fault::kind)
      .field("cause", &Fault::cause)
      .field("line", &Fault::line)
      .field("step", &Fault::step)
      .field("square", &Fault::square)
      .field("rejection", &Fault::rejection);
  emscripten::register_optional<Fault>();
  emscripten::value_object<Outcome>("ReplayOutcome")
      .field("solutions", &Outcome::solutions)
      .field("fault", &Outcome::fault)
      .field("stopped", &Outcome::stopped)
      .field("base", &Outcome::base)
      .field("transposed", &Outcome::transposed);
  emscripten::class_<Replay>("Replay")
      .constructor(&newReplay)
      .function("advance", &advance<Replay>)
      .function("moveCount", &Replay::moveCount)
      .function("outcome", &outcome)
      .function("line", &line)
      .function("stepper", &stepper, emscripten::return_value_policy::reference());
}

}  // namespace nq::wasm
