#include "puzzle/reason.hpp"

#include <algorithm>
#include <cassert>

#include "board/check.hpp"
#include "search/matching.hpp"
#include "search/solver.hpp"

namespace nq {
namespace {

std::vector<int> sortedIndexes(const FreeBoard& board, std::vector<int> lines) {
  for (int& line : lines) line = indexOf(board, line);
  std::ranges::sort(lines);
  return lines;
}

}  // namespace

ReasonFinder::ReasonFinder(const Problem& problem) : board_(problem) {
  assert(conflictsAmong(problem.n, problem.queens, problem.blocked, 1).empty());
  begin(run());
}

Work ReasonFinder::run() {
  int emptyLine = -1;
  co_await board_.findEmptyLine(emptyLine);
  if (emptyLine >= 0) reason_ = {Reason::Kind::emptyLine, kindOf(board_, emptyLine), {indexOf(board_, emptyLine)}};
  if (emptyLine >= 0 || board_.size() > maxExactRows) co_return;
  co_await lookForShortage();
  if (reason_.kind == Reason::Kind::none) co_await lookForTrap();
}

Work ReasonFinder::lookForShortage() {
  OpenLines open;
  co_await board_.list(open);
  Shortage shortage;
  co_await findShortage(open, shortage);
  if (shortage.lines.empty()) co_return;
  reason_ = {Reason::Kind::shortage, kindOf(board_, shortage.lines.front()), sortedIndexes(board_, shortage.lines),
             sortedIndexes(board_, shortage.crossing)};
}

Work ReasonFinder::lookForTrap() {
  Survey survey(board_);
  co_await survey.run();
  for (const int line : survey.tightestFirst()) {
    if (const auto refutations = survey.refute(line, std::nullopt, 0)) {
      reason_ = {Reason::Kind::trap, kindOf(board_, line), {indexOf(board_, line)}, {}, *refutations};
      co_return;
    }
    co_yield survey.nanosecondsToRefute(0);
  }
}

}  // namespace nq
