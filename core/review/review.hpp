#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/work.hpp"
#include "review/clues.hpp"
#include "review/fingerprint.hpp"
#include "review/mistakes.hpp"
#include "review/printout.hpp"

namespace nq::review {

// What can be wrong with a board. The first six match Conflict::Kind.
enum class Fault { row, column, diagonal, antidiagonal, blocked, missingQueen, unfinished, offBoard };
constexpr int faultCount = static_cast<int>(Fault::offBoard) + 1;

// What the program should have printed. The counts come from the counter, which is far quicker than listing.
struct Assignment {
  Goal goal = Goal::all;
  bool unique = false;          // one solution of each class; needs an empty board, and a goal other than `one`
  std::uint64_t solutions = 0;  // under `one`, only 1 or 0
  std::uint64_t classes = 0;    // 0 if they were not counted

  [[nodiscard]] std::uint64_t wanted() const { return unique ? classes : solutions; }
};

// Under the goal `one`, only the last board is judged.
struct Findings {
  bool correct = false;
  bool meetsSuggestedGoal = false;  // under `all`, where the output suggests another goal

  int valid = 0;
  int repeated = 0;
  int invalid = 0;
  int conflicts = 0;
  std::array<int, faultCount> boardsWithFault{};

  // These give a board's number in the printout, or -1.
  int answer = -1;
  int firstInvalid = -1;
  int firstRepeated = -1;

  Solution firstMissing;           // empty if there is none
  int solutionsBeforeMissing = 0;  // in lexicographic order

  std::vector<Clue> clues;
  std::vector<Mistake> mistakes;
  std::vector<Mistake> untried;  // those that ran out of work before they could be ruled in or out
};

// Judges a program's output, and looks for what is wrong with the program. The printout must be read, and outlive it.
// Goals other than `one` need n <= maxMaskedSize.
class Review : public Resumable {
public:
  // Each mistake may place this many queens. The left half of N = 14 takes 13.7 million.
  static constexpr std::uint64_t placementsPerMistake = 30'000'000;
  static constexpr std::uint64_t placementsToFirstBoard = 1'000'000;

  Review(const Printout& printout, Assignment assignment);

  [[nodiscard]] const Findings& findings() const { return findings_; }
  [[nodiscard]] int boardsJudged() const { return printed_.size(); }

private:
  Work run();
  void judge(int number);
  void countSolutions();
  void decide();
  Work findFirstMissing();
  Work nameMistakes();
  Work tryMistake(Mistake mistake, std::optional<std::uint64_t> total);
  Work tryOnePerClass(std::optional<std::uint64_t> total);
  [[nodiscard]] std::uint64_t keyOf(std::span<const Square> solution) const;

  const Printout& printout_;
  const Problem& problem_;
  Assignment assignment_;
  // A program that fills column by column prints its boards transposed, unless it prints them as lists.
  bool mayBeTransposed_;
  Findings findings_;
  ClueFinder clueFinder_;
  std::vector<int> solutionBoards_;  // their numbers
  Fingerprint solutions_;            // with `unique`, their classes
  Fingerprint printed_;
  Fingerprint transposed_;
};

}  // namespace nq::review
