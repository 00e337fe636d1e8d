#include "review/review.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

using namespace nq;
using namespace nq::review;

namespace {

Output outputOf(const Problem& problem, Mistake mistake) {
  Output output;
  for (FaultyProgram program(problem, mistake); program.run(UINT64_MAX) == FaultyProgram::State::printed;) {
    for (int row = 0; row < problem.n; ++row) {
      output.queens.push_back(static_cast<std::uint8_t>(row));
      output.queens.push_back(static_cast<std::uint8_t>(program.board()[row]));
    }
    output.ends.push_back(static_cast<int>(output.queens.size()));
  }
  return output;
}

Findings findingsOn(const Assignment& assignment, const Output& output) {
  Review review(assignment, output, std::nullopt);
  while (!review.advance()) {
  }
  return review.findings();
}

}  // namespace

TEST_CASE("Each faulty program prints as many boards as a plain simulation does") {
  const std::array boards{120, 23, 23, 125, 14, 4, 15, 1, 0, 1, 4, 12};
  for (int mistake = 0; mistake < simulatedMistakes; ++mistake)
    CHECK(outputOf({5}, static_cast<Mistake>(mistake)).size() == boards.at(mistake));
}

TEST_CASE("A review names the mistake that made an output") {
  for (int number = 0; number < simulatedMistakes; ++number) {
    const auto mistake = static_cast<Mistake>(number);
    const Output output = outputOf({5}, mistake);
    const Findings findings = findingsOn({{5}, false, 10, 2}, output);
    CHECK(findings.valid + findings.repeated + findings.invalid == output.size());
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
