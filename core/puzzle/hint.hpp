#pragma once

#include <vector>

#include "board/problem.hpp"
#include "board/work.hpp"
#include "puzzle/survey.hpp"

namespace nq {

struct Hint {
  enum class Kind { place, takeBack, unblock, solved, unsolvable, undecided };

  Kind kind = Kind::undecided;
  // The queen to place or to take back, or the cross to remove.
  Square square{};
  // How many queens must be taken back in all.
  int total = 0;
  // A queen is placed for the sake of her row or her column, which has `choices` open squares. Where she is forced,
  // each of the others has a refutation.
  Line line = Line::row;
  int choices = 0;
  std::vector<Refutation> refutations{};
};

// Advice for a player who has added queens (`moves`, oldest first) and `crosses` to a puzzle. None may repeat a given.
class HintFinder : public Resumable {
public:
  HintFinder(Problem puzzle, std::vector<Square> moves, std::vector<Square> crosses = {});

  [[nodiscard]] const Hint& hint() const { return hint_; }

private:
  Work run();
  // Sets the hint's kind to `solved`, `unsolvable` or `undecided`.
  Work complete(Problem problem);
  Work chooseMove();
  Work chooseCross();
  Work chooseRetreat();
  [[nodiscard]] Hint moveOn(const FreeBoard& board, int line) const;
  [[nodiscard]] Problem puzzleWith(const std::vector<Square>& moves, const std::vector<Square>& crosses = {}) const;

  Problem puzzle_;
  std::vector<Square> moves_;
  std::vector<Square> crosses_;
  Solution completion_;  // the latest that was found
  Hint hint_;
};

}  // namespace nq
