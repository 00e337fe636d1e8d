#include "lessons/frame.hpp"

#include <algorithm>
#include <cassert>

namespace nq::lessons {

// This is worked out afterwards, so that the methods pay nothing for it while seeking.
Rejection rejectionOf(const Stepper& stepper, Square square) {
  const Lesson& lesson = stepper.lesson();
  Rejection rejection;
  const auto blame = [&](Square queen) {
    const std::optional<Line> line = lineOfAttack(square, queen);
    if (!line || queen == square) return;
    const auto reason = static_cast<Reason>(*line);
    const bool isTestedSooner = stepper.method().testsByLine && reason < rejection.reason;
    if (rejection.reason == Reason::accepted || isTestedSooner) rejection = {reason, queen};
  };
  if (lesson.isOpen(square.row, square.column)) {
    for (int level = 0; level < lesson.tree.depth(); ++level) blame(lesson.tree.onPath(level));
    return rejection;
  }
  const Problem& problem = stepper.problem();
  if (std::ranges::count(problem.blocked, square) > 0) return {Reason::blocked};
  for (const Square queen : problem.queens) blame(queen);
  return rejection;
}

Frame frameOf(const Stepper& stepper) {
  const Lesson& lesson = stepper.lesson();
  const Action& action = lesson.latest;
  Frame frame{action,
              lesson.step,
              lesson.solutions,
              lesson.squaresTried,
              lesson.queensPlaced,
              lesson.checks,
              action.rejected ? rejectionOf(stepper, lesson.square()) : Rejection{},
              {lesson.queen.begin(), lesson.queen.begin() + lesson.n}};
  assert(action.rejected == (frame.rejection.reason != Reason::accepted));
  if (action.event == Event::solution && action.row != none) frame.columns[action.row] = action.column;
  return frame;
}

std::vector<int> attackersOf(const Lesson& lesson) {
  const int n = lesson.n;
  std::vector<int> attackers(n * n);
  for (int row = 0; row < n; ++row) {
    const int column = lesson.isFilled(row) ? lesson.queen[row] : lesson.fixed[row];
    if (column == none) continue;
    const auto attack = [&](Square square) {
      if (isOnBoard(square, n) && square != Square{row, column})
        attackers[square.row * n + square.column] |= static_cast<int>(bitOf(row));
    };
    for (int other = 0; other < n; ++other) {
      attack({row, other});
      attack({other, column});
      attack({other, column + (other - row)});
      attack({other, column - (other - row)});
    }
  }
  return attackers;
}

std::vector<TreeNode> treeOf(const Lesson& lesson) {
  std::vector<TreeNode> nodes;
  nodes.reserve(lesson.tree.size());
  for (int index = 0; index < lesson.tree.size(); ++index)
    nodes.push_back({lesson.tree.node(index, lesson.solutions), lesson.tree.isOnPath(index)});
  return nodes;
}

}  // namespace nq::lessons
