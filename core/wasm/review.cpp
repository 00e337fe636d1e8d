#include "review/review.hpp"

#include "wasm/job.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

using review::Fault;
using review::Findings;
using review::Mistake;
using review::Review;

EMSCRIPTEN_DECLARE_VAL_TYPE(Uint8Array);

struct PackedOutput {
  Uint8Array queens{emscripten::val()};
  Int32Array ends{emscripten::val()};
  Int32Array offBoard{emscripten::val()};
  bool drawn = false;
};

// A negative total stands for none.
Review* newReview(const review::Assignment& assignment, const PackedOutput& output, std::int64_t total) {
  return new Review(assignment,
                    {emscripten::convertJSArrayToNumberVector<std::uint8_t>(output.queens), toVector(output.ends),
                     toVector(output.offBoard), output.drawn},
                    total < 0 ? std::nullopt : std::optional(static_cast<std::uint64_t>(total)));
}

Findings findings(const Review& review) { return review.findings(); }
int boardsWith(const Review& review, Fault fault) { return review.findings().boardsWithFault[static_cast<int>(fault)]; }
List<Conflict> conflicts(const Review& review) { return toList(review.findings().conflicts); }
Int32Array firstMissing(const Review& review) { return toArray(review.findings().firstMissing); }
List<Mistake> mistakes(const Review& review) { return toList(review.findings().mistakes); }
List<Mistake> skipped(const Review& review) { return toList(review.findings().skipped); }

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
      .value("oneColumnShort", Mistake::oneColumnShort)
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
  emscripten::value_object<review::Assignment>("Assignment")
      .field("problem", &review::Assignment::problem)
      .field("unique", &review::Assignment::unique)
      .field("solutions", &review::Assignment::solutions)
      .field("classes", &review::Assignment::classes);
  emscripten::register_type<Uint8Array>("Uint8Array");
  emscripten::value_object<PackedOutput>("PackedOutput")
      .field("queens", &PackedOutput::queens)
      .field("ends", &PackedOutput::ends)
      .field("offBoard", &PackedOutput::offBoard)
      .field("drawn", &PackedOutput::drawn);
  emscripten::value_object<Findings>("Findings")
      .field("valid", &Findings::valid)
      .field("repeated", &Findings::repeated)
      .field("invalid", &Findings::invalid)
      .field("firstInvalid", &Findings::firstInvalid)
      .field("firstRepeated", &Findings::firstRepeated)
      .field("solutionsBeforeMissing", &Findings::solutionsBeforeMissing);
  emscripten::class_<Review>("Review")
      .constructor(&newReview)
      .function("advance", &advance<Review>)
      .function("boardsJudged", &Review::boardsJudged)
      .function("findings", &findings)
      .function("boardsWith", &boardsWith)
      .function("conflicts", &conflicts)
      .function("firstMissing", &firstMissing)
      .function("mistakes", &mistakes)
      .function("skipped", &skipped);
}

}  // namespace nq::wasm
