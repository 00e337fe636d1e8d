#include "puzzle/survey.hpp"

#include <algorithm>
#include <cassert>

namespace nq {
namespace {

// A queen attacks at most three squares of a row or column that she is not on.
constexpr int mostAttackedOnALine = 3;
constexpr std::size_t nanosecondsPerSquare = 10;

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
    if (open.size() <= mostAttackedOnALine) tightLines_.push_back({line, std::move(open)});
    co_yield board_.size() * nanosecondsPerSquare;
  }
  for (const std::vector<int>& lines : linesByOpenSquares)
    tightestFirst_.insert(tightestFirst_.end(), lines.begin(), lines.end());
}

std::optional<Refutation> Survey::refutationOf(Square square) const {
  const auto isAttacked = [square](Square other) { return other != square && lineOfAttack(square, other).has_value(); };
  for (const auto& [line, open] : tightLines_) {
    if (std::ranges::all_of(open, isAttacked)) return Refutation{square, kindOf(board_, line), indexOf(board_, line)};
  }
  return std::nullopt;
}

std::optional<std::vector<Refutation>> Survey::refute(int line, std::optional<Square> spared) const {
  assert(std::ssize(tightestFirst_) == 2 * board_.size());
  std::vector<Refutation> refutations;
  for (const Square square : openSquaresOn(board_, line)) {
    if (square == spared) continue;
    const std::optional<Refutation> refutation = refutationOf(square);
    if (!refutation) return std::nullopt;
    refutations.push_back(*refutation);
  }
  return refutations;
}

std::size_t Survey::nanosecondsToRefute() const { return (board_.size() + tightLines_.size()) * nanosecondsPerSquare; }

}  // namespace nq
