#include "review/review.hpp"

#include "wasm/job.hpp"
#include "wasm/outgoing.hpp"

namespace nq::wasm {
namespace {

using review::Clue;
using review::Fault;
using review::Findings;
using review::Mistake;
using review::Review;

}  // namespace

EMSCRIPTEN_BINDINGS(review) {
  emscripten::enum_<Mistake>("Mistake")
      .value("noDiagonals", Mistake::noDiagonals)
      .value("noRisingDiagonal", Mistake::noRisingDiagonal)
      .value("noFallingDiagonal", Mistake::noFallingDiagonal)
      .value("noColumns", Mistake::noColumns)
      .value("neighboursOnly", Mistake::neighboursOnly)
      .value("absoluteDifference", Mistake::absoluteDifference)
      .value("flagsForCounters", Mistake::flagsForCounters)
      .value("flagsNeverCleared", Mistake::flagsNeverCleared)
      .value("firstOnly", Mistake::firstOnly)
      .value("leftHalfOnly", Mistake::leftHalfOnly)
      .value("middleDoubled", Mistake::middleDoubled)
      .value("sharedBoard", Mistake::sharedBoard)
      .value("onePerClass", Mistake::onePerClass);
  emscripten::register_type<List<Mistake>>("Mistake[]");
  emscripten::enum_<Fault>("BoardFault")
      .value("row", Fault::row)
      .value("column", Fault::column)
      .value("diagonal", Fault::diagonal)
      .value("antidiagonal", Fault::antidiagonal)
      .value("blocked", Fault::blocked)
      .value("missingQueen", Fault::missingQueen)
      .value("unfinished", Fault::unfinished)
      .value("offBoard", Fault::offBoard);
  emscripten::enum_<Clue>("Clue")
      .value("sameRows", Clue::sameRows)
      .value("leftoverQueens", Clue::leftoverQueens)
      .value("offBoard", Clue::offBoard)
      .value("oneShort", Clue::oneShort)
      .value("eachRepeated", Clue::eachRepeated)
      .value("onlyColumns", Clue::onlyColumns)
      .value("onlyRows", Clue::onlyRows)
      .value("onlyFalling", Clue::onlyFalling)
      .value("onlyRising", Clue::onlyRising)
      .value("onlyDiagonals", Clue::onlyDiagonals)
      .value("firstRow", Clue::firstRow)
      .value("lastRow", Clue::lastRow)
      .value("firstColumn", Clue::firstColumn)
      .value("lastColumn", Clue::lastColumn)
      .value("neighbours", Clue::neighbours);
  emscripten::register_type<List<Clue>>("Clue[]");
  emscripten::value_object<review::Assignment>("Assignment")
      .field("goal", &review::Assignment::goal)
      .field("unique", &review::Assignment::unique)
      .field("solutions", &review::Assignment::solutions)
      .field("classes", &review::Assignment::classes);
  Outgoing<Findings>("Findings")
      .field("correct", &Findings::correct)
      .field("meetsSuggestedGoal", &Findings::meetsSuggestedGoal)
      .field("valid", &Findings::valid)
      .field("repeated", &Findings::repeated)
      .field("invalid", &Findings::invalid)
      .field("conflicts", &Findings::conflicts)
      .array<&Findings::boardsWithFault>("boardsWithFault")
      .field("answer", &Findings::answer)
      .field("firstInvalid", &Findings::firstInvalid)
      .field("firstRepeated", &Findings::firstRepeated)
      .array<&Findings::firstMissing>("firstMissing")
      .field("solutionsBeforeMissing", &Findings::solutionsBeforeMissing)
      .list<&Findings::clues>("clues")
      .list<&Findings::mistakes>("mistakes")
      .list<&Findings::untried>("untried");
  emscripten::class_<Review>("Review")
      .constructor<const review::Printout&, review::Assignment>()
      .function("advance", &advance<Review>)
      .function("boardsJudged", &Review::boardsJudged)
      .function("findings", &Review::findings);
}

}  // namespace nq::wasm
