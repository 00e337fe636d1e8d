#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <tuple>

#include "board/check.hpp"
#include "lessons/frame.hpp"
#include "reference.hpp"

using namespace nq;
using namespace nq::lessons;

namespace {

constexpr int farAway = 1'000'000'000;
constexpr std::array exhaustiveMethods{
    Method::backtracking, Method::permutations,    Method::attackMatrix, Method::diagonals,      Method::mirror,
    Method::bitmask,      Method::forwardChecking, Method::mrv,          Method::arcConsistency,
};

const Lesson& go(Stepper& stepper, Goal goal, int limit = farAway) {
  stepper.aim(goal, limit);
  while (!stepper.advance()) continue;
  return stepper.lesson();
}

using Everything = std::tuple<Frame, std::vector<TreeNode>, int>;

Everything everything(const Stepper& stepper) {
  return {frameOf(stepper), treeOf(stepper.lesson()), stepper.lesson().callCount()};
}

Solution columnsOf(const Stepper& stepper) { return frameOf(stepper).columns; }

}  // namespace

TEST_CASE("Every exhaustive method finds exactly the solutions of a constrained board", "[lessons]") {
  Random random(3);
  for (int round = 0; round < 150; ++round) {
    Problem problem = reference::randomProblem(random, 7);
    // Random boards are seldom symmetric, and the mirror method needs some that are.
    if (round % 5 == 0) problem = {7, {{random.below(7), 3}}, {{round % 7, 0}, {round % 7, 6}}};
    for (const Method method : exhaustiveMethods) {
      Stepper stepper(problem, method, 1);
      std::vector<Solution> found;
      while (go(stepper, Goal::solution).latest.event != Event::done) {
        Solution solution = columnsOf(stepper);
        found.push_back(solution);
        for (int& column : solution) column = problem.n - 1 - column;
        if (stepper.lesson().latest.worth == 2) found.push_back(solution);
      }
      std::ranges::sort(found);
      REQUIRE(found == reference::solutions(problem));
      REQUIRE(stepper.lesson().solutions == std::ssize(found));
    }
  }
}

TEST_CASE("Min-conflicts finds a true solution, or gives up", "[lessons]") {
  Random random(4);
  for (int round = 0; round < 100; ++round) {
    const Problem problem = round <= maxSize - 4 ? Problem{4 + round} : reference::randomProblem(random, 7);
    Stepper stepper(problem, Method::minConflicts, round);
    if (go(stepper, Goal::solution).solutions == 1)
      REQUIRE(isSolution(problem, columnsOf(stepper)));
    else
      REQUIRE(reference::solutions(problem).empty());
  }
}

TEST_CASE("A step is the same from whichever side it is reached", "[lessons]") {
  Random random(5);
  for (int index = 0; index < methodCount(); ++index) {
    const auto method = static_cast<Method>(index);
    // Min-conflicts only runs long where there is no solution: here, two rows are left with the same column.
    Problem problem{method == Method::minConflicts ? maxSize : 12};
    for (int column = 1; method == Method::minConflicts && column < maxSize; ++column)
      problem.blocked.insert(problem.blocked.end(), {{0, column}, {1, column}});

    std::vector<int> steps{0, 1, 16383, 16384, 16385, 524287, 524288, 1'100'000};
    for (int more = 0; more < 12; ++more) steps.push_back(random.below(1'100'000));
    std::ranges::sort(steps);
    Stepper stepper(problem, method, 1);
    std::vector<std::pair<int, Everything>> forwards;
    for (const int step : steps) {
      go(stepper, Goal::step, step);
      forwards.emplace_back(step, everything(stepper));
    }
    random.shuffle(std::span(forwards));
    for (const auto& [step, expected] : forwards) {
      go(stepper, Goal::step, step);
      REQUIRE(everything(stepper) == expected);
    }
  }
}

TEST_CASE("Memory stops growing, and the marks still cover the search", "[lessons]") {
  Stepper stepper({12}, Method::bitmask, 1);
  go(stepper, Goal::step, 600'000);
  const std::size_t early = stepper.checkpointBytes();
  CHECK(go(stepper, Goal::step).solutions == 14200);  // OEIS A000170
  CHECK(stepper.checkpointBytes() == early);
  CHECK(stepper.isFullyExplored());

  const std::vector<int> marks = stepper.solutionMarks();
  CHECK(marks.size() <= 1000);
  CHECK(marks.size() > 400);
  CHECK(marks.back() > stepper.explored() * 0.98);
  for (std::size_t mark = 0; mark < marks.size(); mark += 50)
    CHECK(go(stepper, Goal::step, marks[mark]).latest.event == Event::solution);
}

TEST_CASE("The largest board fits the call stack and the tree", "[lessons]") {
  for (const Method method : exhaustiveMethods) {
    Stepper stepper({maxSize}, method, 1);
    CHECK(go(stepper, Goal::step, 100'000).step == 100'000);
  }
  // With all but one solution's squares blocked, every method that prunes reaches the last row.
  Stepper finder({maxSize}, Method::minConflicts, 1);
  go(finder, Goal::solution);
  const Solution solution = columnsOf(finder);
  Problem problem{maxSize};
  for (int row = 0; row < maxSize; ++row) problem.queens.push_back({row, solution[row]});
  for (const Method method : exhaustiveMethods) {
    if (method == Method::permutations) continue;
    Stepper stepper(problem, method, 1);
    CHECK(go(stepper, Goal::step).solutions == 1);
  }
}

TEST_CASE("Skipping a subtree stops as its queen is taken back, with its totals in the tree", "[lessons]") {
  Stepper stepper({8}, Method::backtracking, 1);
  go(stepper, Goal::step, 2);
  const Lesson& lesson = go(stepper, Goal::subtreeEnd);
  CHECK(lesson.latest.event == Event::remove);
  CHECK(lesson.latest.row == 0);
  REQUIRE(lesson.tree.size() == 1);
  const SearchTree::Node corner = lesson.tree.node(0, lesson.solutions);
  CHECK(corner.step == 2);
  CHECK(corner.solutions == 4);
  CHECK(corner.deepest == 8);
  CHECK(corner.descendants + 1U == lesson.queensPlaced);
}

TEST_CASE("With no queen down, skipping a subtree skips one branch", "[lessons]") {
  Stepper stepper({8}, Method::backtracking, 1);
  CHECK(go(stepper, Goal::subtreeEnd).square() == Square{0, 0});
  CHECK(go(stepper, Goal::subtreeEnd).square() == Square{0, 1});
  CHECK(stepper.lesson().latest.event == Event::remove);
}
