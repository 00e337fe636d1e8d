#include "puzzle/reason.hpp"

#include "search/free_board.hpp"
#include "search/matching.hpp"
#include "search/solver.hpp"

namespace nq {

ShortageFinder::ShortageFinder(Problem problem) : problem_(std::move(problem)), roles_(2 * problem_.n) { begin(run()); }

Work ShortageFinder::run() {
  const FreeBoard board(problem_);
  const auto cast = [&](int line, Role role) {
    const int index = line < board.size() ? board.rows()[line] : board.n() + board.columns()[line - board.size()];
    roles_[index] = static_cast<int>(role);
  };
  int emptyLine = -1;
  for (Work work = board.findEmptyLine(emptyLine); !work.advance();) co_await endOfSlice;
  if (emptyLine >= 0) cast(emptyLine, Role::needy);
  if (emptyLine >= 0 || board.size() > maxExactRows) co_return;

  OpenLines open;
  for (Work work = board.list(open); !work.advance();) co_await endOfSlice;
  Shortage shortage;
  for (Work work = findShortage(open, shortage); !work.advance();) co_await endOfSlice;
  for (const int line : shortage.lines) cast(line, Role::needy);
  for (const int line : shortage.crossing) cast(line, Role::offered);
}

}  // namespace nq
