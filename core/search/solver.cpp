#include "search/solver.hpp"

#include <cassert>

#include "board/check.hpp"
#include "search/construction.hpp"
#include "search/exact_search.hpp"
#include "search/local_search.hpp"
#include "search/matching.hpp"

namespace nq {
namespace {

// What a seed gives depends on these, on the length of each method's slice, and on every choice that the methods make.
// Up to this many free rows the exact search needs no help.
constexpr int smallBoard = 64;
// In slices of repairs.
constexpr int patienceBeforeHandOver = 8;
constexpr int patienceBeforeGivingUp = 3'000;

}  // namespace

Solver::Solver(Problem problem, std::optional<std::uint32_t> seed) : problem_(std::move(problem)), seed_(seed) {
  assert(problem_.isWellFormed());
  begin(run());
}

Work Solver::run() {
  const bool direct = problem_.isEmpty() && problem_.n > (seed_ ? maxExactRows : 3);
  Work method = direct ? fillEmptyBoard() : complete();
  co_await method;
  if (outcome_ != Outcome::solved) co_return;
  phase_ = Phase::checking;
  if (problem_.n > maxExactRows) co_await endOfSlice;
  if (!isSolution(problem_, solution_)) outcome_ = Outcome::rejected;
}

bool Solver::advanceLocally(LocalSearch& local) {
  const bool solved = local.advance();
  if (phase_ == Phase::searching) return solved;
  phase_ = local.placed() < local.size() ? Phase::placing : Phase::repairing;
  progress_ = local.placed();
  return solved;
}

Work Solver::fillEmptyBoard() {
  const int n = problem_.n;
  if (seed_) {
    LocalSearch local(n, nullptr, *seed_);
    while (!advanceLocally(local)) co_await endOfSlice;
    solution_ = local.takeColumns();
  } else {
    solution_.reserve(n);
    for (int row = 0; row < n; ++row) {
      solution_.push_back(constructedColumn(n, row));
      progress_ = row;
      if (row % (1 << 18) == 0) co_await endOfSlice;
    }
  }
  outcome_ = Outcome::solved;
}

Work Solver::complete() {
  outcome_ = Outcome::impossible;
  if (!conflictsAmong(problem_.n, problem_.queens, problem_.blocked, 1).empty()) co_return;
  const FreeBoard board(problem_);
  int emptyLine = -1;
  co_await board.findEmptyLine(emptyLine);
  if (emptyLine >= 0) co_return;

  solution_ = Solution(problem_.n);
  for (const Square queen : problem_.queens) solution_[queen.row] = queen.column;
  LocalSearch local(problem_.n, &board, seed_.value_or(0));
  const bool tooLarge = board.size() > maxExactRows;
  int patience = tooLarge ? patienceBeforeGivingUp : board.size() > smallBoard ? patienceBeforeHandOver : 1;
  bool solvedLocally = advanceLocally(local);
  while (!solvedLocally && (phase_ == Phase::placing || --patience > 0)) {
    co_await endOfSlice;
    solvedLocally = advanceLocally(local);
  }
  if (!solvedLocally && tooLarge) {
    outcome_ = Outcome::undecided;
    co_return;
  }

  if (!solvedLocally) {
    phase_ = Phase::searching;
    progress_ = 0;
    OpenLines open;
    co_await board.list(open);
    Shortage shortage;
    co_await findShortage(open, shortage);
    if (!shortage.lines.empty()) co_return;
    ExactSearch exact(open, seed_.value_or(0));
    // On a large board either method may be the only one that would ever finish, so they take turns.
    while (!solvedLocally && exact.advance() == ExactSearch::State::searching) {
      progress_ = exact.deadEnds();
      co_await endOfSlice;
      solvedLocally = board.size() > smallBoard && advanceLocally(local);
    }
    if (exact.state() == ExactSearch::State::impossible) co_return;
    if (!solvedLocally) exact.writeTo(solution_);
  }
  if (solvedLocally) {
    const std::vector<int> columns = local.takeColumns();
    for (int queen = 0; queen < board.size(); ++queen) solution_[board.rows()[queen]] = columns[queen];
  }
  outcome_ = Outcome::solved;
}

}  // namespace nq
