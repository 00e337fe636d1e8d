#pragma once

#include <optional>
#include <vector>

#include "board/work.hpp"
#include "search/free_board.hpp"

namespace nq {

// A queen on `square` would leave no open square in the row or column that `line` and `index` name: at once, or after
// some `forcedMoves`, each of which is the only open square of a line.
struct Refutation {
  Square square{};
  Line line = Line::row;
  int index = 0;
  int forcedMoves = 0;
};

// What a person sees in a position without searching: how many open squares each row and column has, and which moves
// would leave one with none. Lines are numbered as in FreeBoard.
class Survey {
public:
  // A longer chain is a search, and no longer a reason that a person can follow.
  static constexpr int mostForcedMoves = 3;

  explicit Survey(const FreeBoard& board) : board_(board) {}

  // Must finish before anything is asked. It takes time in the square of the board's free rows.
  Work run();

  // The lines with the fewest open squares come first, and among equals the rows.
  [[nodiscard]] const std::vector<int>& tightestFirst() const { return tightestFirst_; }

  // Refutes each open square of the line but the `spared` one within so many `forcedMoves`, or gives nothing.
  [[nodiscard]] std::optional<std::vector<Refutation>> refute(int line, std::optional<Square> spared,
                                                              int forcedMoves) const;
  // Roughly how long that takes when it gives nothing.
  [[nodiscard]] std::size_t nanosecondsToRefute(int forcedMoves) const;

private:
  struct TightLine {
    int line;
    std::vector<Square> open;
  };

  [[nodiscard]] std::optional<Refutation> refutationOf(Square square, int forcedMoves) const;

  const FreeBoard& board_;
  std::vector<int> tightestFirst_;
  std::vector<TightLine> tightLines_;  // those that a queen and her forced moves could empty
};

// These translate a line of a FreeBoard into a row or a column of the whole board.
Line kindOf(const FreeBoard& board, int line);
int indexOf(const FreeBoard& board, int line);

std::vector<Square> openSquaresOn(const FreeBoard& board, int line);

}  // namespace nq
