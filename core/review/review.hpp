#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "board/check.hpp"
#include "board/work.hpp"
#include "review/mistakes.hpp"
#include "review/output.hpp"

namespace nq::review {

// What can be wrong with a board. The first six match Conflict::Kind.
enum class Fault { row, column, diagonal, antidiagonal, blocked, missingQueen, unfinished, offBoard };
constexpr int faultCount = static_cast<int>(Fault::offBoard) + 1;

// What the program should have printed. The counts come from the counter, which is far quicker than listing.
struct Assignment {
  Problem problem;
  bool unique = false;  // one solution of each class; needs an empty board
  std::uint64_t solutions = 0;
  std::uint64_t classes = 0;  // 0 unless the board is empty

  [[nodiscard]] std::uint64_t wanted() const { return unique ? classes : solutions; }
};

struct Findings {
  int valid = 0;
  int repeated = 0;
  int invalid = 0;
  std::array<int, faultCount> boardsWithFault{};

  // These give a board's number in the output, or -1.
  int firstInvalid = -1;
  int firstRepeated = -1;
  std::vector<Conflict> conflicts;  // of the first invalid board

  Solution firstMissing;           // empty if there is none
  int solutionsBeforeMissing = 0;  // in lexicographic order

  std::vector<Mistake> mistakes;
  std::vector<Mistake> skipped;  // those that ran out of work before they could be ruled in or out
};

// Judges a program's output, and finds the mistakes that give the same. Needs n <= maxMaskedSize.
class Review : public Resumable {
public:
  // Each mistake may place this many queens. The left half of N = 14 takes 13.7 million.
  static constexpr std::uint64_t placementsPerMistake = 30'000'000;

  // `total` is for a program that printed no boards, but how many there are.
  Review(Assignment assignment, Output output, std::optional<std::uint64_t> total);

  [[nodiscard]] const Findings& findings() const { return findings_; }
  [[nodiscard]] int boardsJudged() const { return findings_.valid + findings_.repeated + findings_.invalid; }

private:
  Work run();
  void judge(int number, std::span<const Square> queens);
  Work findFirstMissing();
  Work tryMistake(Mistake mistake);
  Work holdsEachClassOnce(bool& holds) const;
  [[nodiscard]] Solution keyOf(Solution solution) const;

  Assignment assignment_;
  Output output_;
  std::optional<std::uint64_t> total_;
  Findings findings_;
  std::set<Solution> present_;  // with `unique`, the first solution of each class stands for it
  Fingerprint printed_;
  Fingerprint transposed_;
};

}  // namespace nq::review
