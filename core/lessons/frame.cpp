#include "lessons/frame.hpp"

#include <algorithm>

namespace nq::lessons {
namespace {

struct Rejection {
  Reason reason = Reason::accepted;
  Square queen{-1, -1};
};

// Worked out afterwards, so that the methods stay as short as a textbook's, and pay nothing for it while seeking.
Rejection rejectionOf(const Stepper& stepper) {
  const Lesson& lesson = stepper.lesson();
  if (lesson.latest.event != Event::tried || lesson.latest.detail != 0) return {};
  const Square square{lesson.latest.row - 1, lesson.latest.column - 1};
  Rejection rejection;
  const auto blame = [&](Square queen) {
    const std::optional<Line> line = lineOfAttack(square, queen);
    if (!line || queen == square) return;
    const auto reason = static_cast<Reason>(*line);
    const bool isTestedSooner = stepper.method().testsByLine && reason < rejection.reason;
    if (rejection.reason == Reason::accepted || isTestedSooner) rejection = {reason, queen};
  };
  if (lesson.isOpen(lesson.latest.row, lesson.latest.column)) {
    for (int row = 0; row < square.row; ++row) blame({row, lesson.queen[row + 1] - 1});
    return rejection;
  }
  const Problem& problem = stepper.problem();
  if (std::ranges::count(problem.blocked, square) > 0) return {Reason::blocked};
  for (const Square queen : problem.queens) blame(queen);
  return rejection;
}

void appendList(Numbers& numbers, auto appendItems) {
  append(numbers, 0);
  const std::size_t start = numbers.size();
  appendItems();
  numbers[start - 1] = static_cast<double>(numbers.size() - start);
}

}  // namespace

void append(Numbers& numbers, std::initializer_list<double> more) {
  for (const double number : more) numbers.push_back(number);
}

void appendFrame(const Stepper& stepper, Numbers& numbers) {
  const Lesson& lesson = stepper.lesson();
  const auto [event, row, column, detail] = lesson.latest;
  const auto [reason, queen] = rejectionOf(stepper);
  append(numbers, lesson.step, static_cast<int>(event), row - 1, column - 1, detail, lesson.solutions,
         lesson.squaresTried, lesson.queensPlaced, lesson.checks, static_cast<int>(reason), queen.row, queen.column);
  for (int each = 1; each <= lesson.n; ++each) {
    // A solution is given whole, even where its last queen was only counted.
    append(numbers, (event == Event::solution && each == row ? column : lesson.queen[each]) - 1);
  }
}

void appendInternals(const Stepper& stepper, Numbers& numbers) {
  const Lesson& lesson = stepper.lesson();
  append(numbers, lesson.line());
  appendList(numbers, [&] {
    for (const auto& [coroutine, arguments, count] : lesson.calls())
      append(numbers, count, arguments[0], arguments[1], arguments[2], arguments[3]);
  });
  appendList(numbers, [&] {
    for (int index = 0; index < lesson.tree.size(); ++index) {
      const SearchTree::Node node = lesson.tree.node(index, lesson.solutions);
      append(numbers, node.depth, node.column - 1, node.step, node.descendants, node.solutions, node.deepest,
             lesson.tree.isOnPath(index));
    }
  });
  appendList(numbers, [&] {
    for (int row = 1; row <= lesson.n; ++row) append(numbers, lesson.open[row]);
  });
  appendList(numbers, [&] { stepper.method().describe(lesson, numbers); });
}

}  // namespace nq::lessons
