#include "puzzle/survey.hpp"

#include <algorithm>
#include <cassert>

namespace nq {
namespace {

// A queen attacks at most three squares of a row or column that she is not on.
constexpr int mostAttackedOnALine = 3;
constexpr int mostEmptied = mostAttackedOnALine * (1 + Survey::mostForcedMoves);
constexpr std::size_t nanosecondsPerSquare = 10;

// A queen's own square stays open, so that her row and her column never count as empty.
bool staysOpen(Square square, const std::vector<Square>& queens) {
  return std::ranges::none_of(queens, [&](Square queen) { return queen != square && lineOfAttack(queen, square); });
}

}  // namespace

Line kindOf(const FreeBoard& board, int line) { return line < board.size() ? Line::row : Line::column; }

int indexOf(const FreeBoard& board, int line) {
  assert(line >= 0 && line < 2 * board.size());
  return line < board.size() ? board.rows()[line] : board.columns()[line - board.size()];
}

std::vector<Square> openSquaresOn(const FreeBoard& board, int line) {
  std::vector<Square> open;
  for (int crossing = 0; crossing < board.size(); ++crossing) {
    if (const Square square = board.squareOn(line, crossing); board.isOpen(square)) open.push_back(square);
  }
  return open;
}

Work Survey::run() {
  std::vector<std::vector<int>> linesByOpenSquares(board_.size() + 1);
  for (int line = 0; line < 2 * board_.size(); ++line) {
    std::vector<Square> open = openSquaresOn(board_, line);
    linesByOpenSquares[open.size()].push_back(line);
    if (std::ssize(open) <= mostEmptied) tightLines_.push_back({line, std::move(open)});
    co_yield board_.size() * nanosecondsPerSquare;
  }
  for (const std::vector<int>& lines : linesByOpenSquares)
    tightestFirst_.insert(tightestFirst_.end(), lines.begin(), lines.end());
}

std::optional<Refutation> Survey::refutationOf(Square square, int forcedMoves) const {
  std::vector<Square> queens{square};
  const auto isOpen = [&](Square other) { return staysOpen(other, queens); };
  for (int forced = 0; forced <= forcedMoves; ++forced) {
    std::optional<Square> next;
    for (const auto& [line, open] : tightLines_) {
      const auto first = std::ranges::find_if(open, isOpen);
      if (first == open.end()) return Refutation{square, kindOf(board_, line), indexOf(board_, line), forced};
      const bool isForced = std::none_of(first + 1, open.end(), isOpen) && std::ranges::count(queens, *first) == 0;
      if (isForced && !next) next = *first;
    }
    if (!next) break;
    queens.push_back(*next);
  }
  return std::nullopt;
}

std::optional<std::vector<Refutation>> Survey::refute(int line, std::optional<Square> spared, int forcedMoves) const {
  assert(forcedMoves <= mostForcedMoves);
  assert(std::ssize(tightestFirst_) == 2 * board_.size());
  std::vector<Refutation> refutations;
  for (const Square square : openSquaresOn(board_, line)) {
    if (square == spared) continue;
    const std::optional<Refutation> refutation = refutationOf(square, forcedMoves);
    if (!refutation) return std::nullopt;
    refutations.push_back(*refutation);
  }
  return refutations;
}

std::size_t Survey::nanosecondsToRefute(int forcedMoves) const {
  return (board_.size() + tightLines_.size() * (1 + forcedMoves)) * nanosecondsPerSquare;
}

}  // namespace nq
