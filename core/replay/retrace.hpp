#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "lessons/lesson.hpp"
#include "replay/fault.hpp"
#include "replay/moves.hpp"

namespace nq::replay {

using lessons::bitOf;
using lessons::Mask;
using lessons::none;

// A program's moves as a lesson. It adds the steps that they imply: queens taken back, fixed queens and solutions. It
// follows wrong moves too, up to one that has no place in a search tree.
struct Retrace : lessons::Lesson {
  std::span<const PrintedMove> moves;
  Convention convention;

  // How many moves have been made.
  std::size_t followed = 0;
  // The line of the latest move read, which is the one that the latest step belongs to.
  int line = 0;
  // What is wrong with the next move, if the lesson ended before it.
  std::optional<FaultKind> obstacle;

  lessons::Steps run() {
    safe_[0] = open[0];
    for (;; ++followed) {
      while (passesFixedQueen()) co_yield put({tree.depth(), fixed[tree.depth()]});
      if (isSolved()) co_yield countSolution();
      if (isOver()) break;
      const Square next = nextSquare();
      line = moves[followed].line;
      if (!isOnBoard(next, n))
        obstacle = FaultKind::offBoard;
      else if (next.row > tree.depth())
        obstacle = FaultKind::outOfOrder;
      else if ((tried_[next.row] & bitOf(next.column)) != 0)
        obstacle = FaultKind::repeated;
      if (obstacle) co_return;
      while (tree.depth() > next.row) co_yield takeBack();
      co_yield put(next);
    }
    // A search that wants one solution ends on it. Any other leaves all its rows.
    if (tree.depth() == n) co_return;
    while (tree.depth() > 0) co_yield takeBack();
  }

  [[nodiscard]] bool isOver() const { return followed == moves.size(); }
  [[nodiscard]] Square nextSquare() const { return convention.squareOf(moves[followed]); }

  // These two hold for the rows that the search is in, and for the one that it has just left.
  [[nodiscard]] Mask safeIn(int row) const { return row < n ? safe_[row] : 0; }
  [[nodiscard]] Mask untriedIn(int row) const { return safeIn(row) & ~tried_[row]; }

private:
  [[nodiscard]] bool isSafe(Square square) const { return (safe_[square.row] & bitOf(square.column)) != 0; }
  [[nodiscard]] bool isSolved() const { return tree.depth() == n && isSafe(tree.onPath(n - 1)); }

  // A program need not print a fixed queen's move.
  [[nodiscard]] bool passesFixedQueen() const {
    const int row = tree.depth();
    if (row == n || fixed[row] == none) return false;
    const int nextRow = isOver() ? none : nextSquare().row;
    return nextRow > row || (nextRow < row && safe_[row] != 0);
  }

  lessons::Pause put(Square square) {
    const lessons::Pause pause = placeQueen(square.row, square.column);
    const int below = square.row + 1;
    tried_[square.row] |= bitOf(square.column);
    tried_[below] = 0;
    if (below < n) safe_[below] = isSafe(square) ? open[below] & ~attacksOn(below) : 0;
    return pause;
  }

  lessons::Pause takeBack() {
    const int row = tree.depth() - 1;
    return removeQueen(row, queen[row]);
  }

  [[nodiscard]] Mask attacksOn(int row) const {
    Mask attacks = 0;
    for (int above = 0; above < row; ++above) {
      const Mask bit = bitOf(queen[above]);
      attacks |= bit | bit << (row - above) | bit >> (row - above);
    }
    return attacks;
  }

  // The squares that a right search has to try. Below a queen who cannot be part of a solution there are none.
  lessons::ByRow<Mask> safe_{};
  std::array<Mask, lessons::maxSize + 1> tried_{};
};

}  // namespace nq::replay
