#include "review/review.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <string>

using namespace nq;
using namespace nq::review;

namespace {

std::string outputOf(const Problem& problem, Mistake mistake) {
  std::string text;
  for (FaultyProgram program(problem, mistake); program.run(UINT64_MAX) == FaultyProgram::State::printed;) {
    for (const int column : program.board()) text += std::to_string(column) + ' ';
    text += '\n';
  }
  return text;
}

void finish(Resumable& job) {
  while (!job.advance()) {
  }
}

Findings findingsOn(const Problem& problem, const Assignment& assignment, const std::string& text) {
  Printout printout(problem, text, {.n = problem.n, .goal = assignment.goal});
  finish(printout);
  REQUIRE_FALSE(printout.reading().refusal);
  Review review(printout, assignment);
  finish(review);
  return review.findings();
}

std::vector<Clue> cluesOf(int n, const std::vector<std::vector<Square>>& boards) {
  ClueFinder finder(n, true);
  for (const std::vector<Square>& queens : boards) finder.add(inspect({n}, queens));
  return finder.clues(false);
}

}  // namespace

TEST_CASE("Each faulty program prints as many boards as a plain simulation does") {
  const std::array boards{120, 23, 23, 125, 14, 4, 15, 1, 1, 4, 12};
  for (int mistake = 0; mistake < simulatedMistakes; ++mistake)
    CHECK(std::ranges::count(outputOf({5}, static_cast<Mistake>(mistake)), '\n') == boards.at(mistake));
}

TEST_CASE("A review names the mistake that made an output") {
  for (int number = 0; number < simulatedMistakes; ++number) {
    const auto mistake = static_cast<Mistake>(number);
    const std::string output = outputOf({5}, mistake);
    const Findings findings = findingsOn({5}, {Goal::all, false, 10, 2}, output);
    CHECK(findings.valid + findings.repeated + findings.invalid == std::ranges::count(output, '\n'));
    CHECK(std::ranges::count(findings.mistakes, mistake) == 1);
    CHECK(findings.firstMissing.empty() == (findings.valid == 10));
  }
}

TEST_CASE("The faulty programs run on the largest board") {
  for (int mistake = 0; mistake < simulatedMistakes; ++mistake) {
    FaultyProgram program({maxMaskedSize}, static_cast<Mistake>(mistake));
    if (program.run(1000) == FaultyProgram::State::printed) CHECK(std::ssize(program.board()) == maxMaskedSize);
    CHECK(program.placements() > 0);
  }
}

TEST_CASE("Each goal judges its own part of an output") {
  const auto verdicts = [](const std::string& text) {
    return std::array{findingsOn({4}, {Goal::all, false, 2}, text).correct,
                      findingsOn({4}, {Goal::one, false, 1}, text).correct,
                      findingsOn({4}, {Goal::count, false, 2}, text).correct};
  };
  CHECK(verdicts("1 3 0 2\n2 0 3 1\nTotal: 2") == std::array{true, true, true});
  CHECK(verdicts("1 3 0 2\n2 0 3 1\nTotal: 3") == std::array{false, true, false});
  CHECK(verdicts("1 3 0 2\n2 0 3 1") == std::array{true, true, false});
  CHECK(verdicts("1 3 0 2\n0 1 2 3\nTotal: 2") == std::array{false, false, true});
  CHECK(verdicts("") == std::array{false, false, false});
}

TEST_CASE("No mistake is named for no output, or a total of 0") {
  for (const char* text : {"", "0"}) CHECK(findingsOn({8}, {Goal::all, false, 92}, text).mistakes.empty());
}

TEST_CASE("An inspection sets aside the queens that are off the board") {
  const Inspection board = inspect({4, {{2, 0}}}, std::vector<Square>{{0, 1}, {1, 4}, {-7, 1'000'000}});
  CHECK(board.queens == std::vector<Square>{{0, 1}});
  CHECK(board.offBoard.size() == 2);
  CHECK(board.unfinished);
  CHECK(board.conflicts == std::vector<Conflict>{{Conflict::Kind::missingQueen, {2, 0}, {2, 0}}});
}

TEST_CASE("A clue needs enough conflicts, and one exception ends it") {
  std::vector<std::vector<Square>> boards;
  for (int row = 2; row < 2 + ClueFinder::fewestConflicts; ++row) {
    CHECK(cluesOf(9, boards).empty());
    boards.push_back({{0, 1}, {row, row + 1}});
  }
  CHECK(cluesOf(9, boards) == std::vector{Clue::onlyFalling, Clue::firstRow});
  boards.push_back({{0, 4}, {3, 1}});
  CHECK(cluesOf(9, boards) == std::vector{Clue::onlyDiagonals, Clue::firstRow});
  boards.push_back({{1, 4}, {3, 4}});
  CHECK(cluesOf(9, boards).empty());
}

TEST_CASE("No clue speaks of conflicts that were not all seen") {
  std::vector<Square> diagonal(2000);
  for (int row = 0; row < std::ssize(diagonal); ++row) diagonal[row] = {row, row};
  CHECK(cluesOf(2000, {diagonal}).empty());
}
