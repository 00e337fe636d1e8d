#include "puzzle/hint.hpp"

#include "search/free_board.hpp"
#include "search/solver.hpp"

namespace nq {

using enum Hint::Kind;

HintFinder::HintFinder(Problem puzzle, std::vector<Square> moves)
    : puzzle_(std::move(puzzle)), moves_(std::move(moves)) {
  begin(run());
}

Problem HintFinder::puzzleWith(const std::vector<Square>& moves) const {
  Problem problem = puzzle_;
  for (const Square move : moves) problem.queens.push_back(move);
  return problem;
}

Work HintFinder::complete(const std::vector<Square>& moves) {
  Solver solver(puzzleWith(moves), std::nullopt);
  do co_await endOfSlice;
  while (!solver.advance());
  hint_.kind = solver.outcome() == Solver::Outcome::impossible ? unsolvable : undecided;
  if (solver.outcome() != Solver::Outcome::solved) co_return;
  hint_.kind = solved;
  completion_ = solver.solution();
}

Work HintFinder::run() {
  for (Work work = complete(moves_); !work.advance();) co_await endOfSlice;
  if (hint_.kind == undecided || (hint_.kind == unsolvable && moves_.empty())) co_return;
  for (Work work = hint_.kind == solved ? chooseMove() : chooseRetreat(); !work.advance();) co_await endOfSlice;
}

// The line with the fewest open squares is where a person would look next.
Work HintFinder::chooseMove() {
  const FreeBoard board(puzzleWith(moves_));
  // On a huge board every line has plenty, so the first row will do.
  const int lines = board.size() > maxExactRows ? 1 : 2 * board.size();
  for (int line = 0; line < lines; ++line) {
    int open = 0;
    for (int crossing = 0; crossing < board.size(); ++crossing) open += board.isOpen(board.squareOn(line, crossing));
    if (line % 64 == 63) co_await endOfSlice;
    if (line > 0 && open >= hint_.number) continue;
    const bool isRow = line < board.size();
    Square square = board.squareOn(line, 0);
    while (!isRow && completion_[square.row] != square.column) ++square.row;
    hint_ = {isRow ? placeInRow : placeInColumn, {square.row, completion_[square.row]}, open};
  }
}

Work HintFinder::chooseRetreat() {
  std::vector<Square> kept;
  for (Work work = complete(kept); !work.advance();) co_await endOfSlice;
  if (hint_.kind != solved) co_return;

  // Best is one queen whose leaving is enough, and the newer the better.
  for (int move = static_cast<int>(moves_.size()) - 1; move >= 0; --move) {
    std::vector<Square> others = moves_;
    others.erase(others.begin() + move);
    for (Work work = complete(others); !work.advance();) co_await endOfSlice;
    if (hint_.kind != solved) continue;
    hint_ = {takeBack, moves_[move], 1};
    co_return;
  }

  // Otherwise the oldest moves stay, as far as they can.
  Hint retreat{takeBack};
  for (const Square move : moves_) {
    kept.push_back(move);
    if (completion_[move.row] == move.column) continue;
    for (Work work = complete(kept); !work.advance();) co_await endOfSlice;
    if (hint_.kind == solved) continue;
    kept.pop_back();
    retreat = {takeBack, move, retreat.number + 1};
  }
  hint_ = retreat;
}

}  // namespace nq
