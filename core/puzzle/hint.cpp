#include "puzzle/hint.hpp"

#include <algorithm>
#include <cassert>

#include "search/solver.hpp"

namespace nq {

using enum Hint::Kind;

HintFinder::HintFinder(Problem puzzle, std::vector<Square> moves, std::vector<Square> crosses)
    : puzzle_(std::move(puzzle)), moves_(std::move(moves)), crosses_(std::move(crosses)) {
  assert(std::ranges::find_first_of(moves_, puzzle_.queens) == moves_.end());
  begin(run());
}

Problem HintFinder::puzzleWith(const std::vector<Square>& moves, const std::vector<Square>& crosses) const {
  Problem problem = puzzle_;
  for (const Square move : moves) problem.queens.push_back(move);
  for (const Square cross : crosses) problem.blocked.push_back(cross);
  return problem;
}

Work HintFinder::complete(Problem problem) {
  Solver solver(std::move(problem), std::nullopt);
  do co_await endOfSlice;
  while (!solver.advance());
  hint_.kind = solver.outcome() == Solver::Outcome::impossible ? unsolvable : undecided;
  if (solver.outcome() != Solver::Outcome::solved) co_return;
  hint_.kind = solved;
  completion_ = solver.solution();
}

Work HintFinder::run() {
  co_await complete(puzzleWith(moves_, crosses_));
  if (hint_.kind == solved) {
    co_await chooseMove();
    co_return;
  }
  if (hint_.kind != unsolvable) co_return;
  // A queen is to blame only if she leads nowhere without the crosses too.
  if (!crosses_.empty()) co_await complete(puzzleWith(moves_));
  if (hint_.kind == solved)
    co_await chooseCross();
  else if (hint_.kind == unsolvable && !moves_.empty())
    co_await chooseRetreat();
}

Hint HintFinder::moveOn(const FreeBoard& board, int line) const {
  const std::vector<Square> open = openSquaresOn(board, line);
  const auto move = std::ranges::find_if(open, [&](Square square) { return completion_[square.row] == square.column; });
  assert(move != open.end());
  return {.kind = place, .square = *move, .line = kindOf(board, line), .choices = static_cast<int>(open.size())};
}

// The shortest reason is best, and the line with the fewest open squares is where a person would look for one.
Work HintFinder::chooseMove() {
  const FreeBoard board(puzzleWith(moves_, crosses_));
  if (board.size() == 0) co_return;
  // A survey of a huge board would take minutes, so its first free row has to do.
  if (board.size() > maxExactRows) {
    hint_ = moveOn(board, 0);
    co_return;
  }
  Survey survey(board);
  co_await survey.run();
  for (int forcedMoves = 0; forcedMoves <= Survey::mostForcedMoves; ++forcedMoves) {
    for (const int line : survey.tightestFirst()) {
      hint_ = moveOn(board, line);
      if (const auto refutations = survey.refute(line, hint_.square, forcedMoves)) {
        hint_.refutations = *refutations;
        co_return;
      }
      co_yield survey.nanosecondsToRefute(forcedMoves);
    }
  }
  hint_ = moveOn(board, survey.tightestFirst().front());
}

// The crosses that lie on a completion are put back one by one, until one of them leaves none.
Work HintFinder::chooseCross() {
  std::vector<Square> kept;
  std::vector<Square> suspects;
  for (const Square cross : crosses_) (completion_[cross.row] == cross.column ? suspects : kept).push_back(cross);
  for (const Square cross : suspects) {
    kept.push_back(cross);
    co_await complete(puzzleWith(moves_, kept));
    if (hint_.kind == solved) continue;
    hint_ = {unblock, cross};
    co_return;
  }
}

Work HintFinder::chooseRetreat() {
  std::vector<Square> kept;
  co_await complete(puzzleWith(kept));
  if (hint_.kind != solved) co_return;

  // Best is one queen whose leaving is enough, and the newer the better.
  for (int move = static_cast<int>(moves_.size()) - 1; move >= 0; --move) {
    std::vector<Square> others = moves_;
    others.erase(others.begin() + move);
    co_await complete(puzzleWith(others));
    if (hint_.kind != solved) continue;
    hint_ = {takeBack, moves_[move], 1};
    co_return;
  }

  // Otherwise the oldest moves stay, as far as they can.
  Hint retreat{takeBack};
  for (const Square move : moves_) {
    kept.push_back(move);
    if (completion_[move.row] == move.column) continue;
    co_await complete(puzzleWith(kept));
    if (hint_.kind == solved) continue;
    kept.pop_back();
    retreat = {takeBack, move, retreat.total + 1};
  }
  hint_ = retreat;
}

}  // namespace nq
