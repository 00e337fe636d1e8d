#pragma once

#include <vector>

#include "board/problem.hpp"
#include "board/work.hpp"

namespace nq {

struct Hint {
  enum class Kind { placeInRow, placeInColumn, takeBack, solved, unsolvable, undecided };

  Kind kind = Kind::undecided;
  Square square{};
  // For a queen to place, the open squares of her line. For one to take back, how many must go, with her.
  int number = 0;
};

// Advice for a player who has added `moves`, oldest first, to a puzzle. None may repeat a given queen.
class HintFinder : public Resumable {
public:
  HintFinder(Problem puzzle, std::vector<Square> moves);

  [[nodiscard]] const Hint& hint() const { return hint_; }

private:
  Work run();
  // Sets the hint's kind to `solved`, `unsolvable` or `undecided`.
  Work complete(const std::vector<Square>& moves);
  Work chooseMove();
  Work chooseRetreat();
  [[nodiscard]] Problem puzzleWith(const std::vector<Square>& moves) const;

  Problem puzzle_;
  std::vector<Square> moves_;
  Solution completion_;  // the latest that was found
  Hint hint_;
};

}  // namespace nq
