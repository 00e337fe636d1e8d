#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "board/problem.hpp"
#include "lessons/methods.hpp"

namespace nq::lessons {

// A `move` places or takes back a queen who is not fixed. A `queen` is any step that brings one to a new square.
enum class Goal { step, backtrack, solution, subtreeEnd, move, queen };

// Moves a lesson to any step, forwards or backwards, in bounded memory. It goes back by restoring a checkpoint and
// replaying from there. Needs 1 <= n <= maxSize.
class Stepper {
public:
  Stepper(Problem problem, Method method, std::uint64_t seed);
  // Steps through a copy of a lesson that is none of the methods, and has not begun.
  template <class Kind>
  Stepper(Problem problem, const Kind& lesson) : Stepper(std::move(problem), infoFor<Kind>()) {
    static_cast<Kind&>(*lesson_) = lesson;
    start();
  }
  // The lesson's coroutines hold its address.
  Stepper(const Stepper&) = delete;
  Stepper& operator=(const Stepper&) = delete;

  // Heads for step `limit`. With any other goal than Goal::step, stops earlier at the next such step from here.
  void aim(Goal goal, int limit);
  // Heads for the step that brings the total to `number`, from a step before it.
  void aimAtSolution(int number, int limit);
  // Works for a few milliseconds at most. True on arriving, or at the lesson's last step.
  bool advance();

  [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
  template <class Kind>
  [[nodiscard]] const Kind& lessonAs() const {
    assert(method_.construct == &construct<Kind>);
    return static_cast<const Kind&>(*lesson_);
  }
  [[nodiscard]] bool isFixed(Square square) const { return std::ranges::count(problem_.queens, square) > 0; }
  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const MethodInfo& method() const { return method_; }

  // The furthest step reached so far, and whether it is the last.
  [[nodiscard]] int explored() const { return explored_; }
  [[nodiscard]] bool isFullyExplored() const { return fullyExplored_; }
  // The steps of the solutions explored, thinned out evenly once there are too many to tell apart on a scrubber.
  [[nodiscard]] const std::vector<int>& solutionMarks() const { return marks_; }
  [[nodiscard]] std::size_t checkpointBytes() const;

private:
  struct Checkpoint {
    int step = 0;
    std::vector<std::byte> bytes;
  };

  static constexpr int checkpointEvery = 16384;
  static constexpr int milestoneCount = 32;
  static constexpr int recentCount = 16;
  static constexpr std::size_t maxMarks = 1000;

  Stepper(Problem problem, const MethodInfo& method);

  void start();
  [[nodiscard]] bool meetsGoal() const;
  void save();
  void markSolution();

  Problem problem_;
  MethodInfo method_;
  std::vector<std::byte> storage_;
  Lesson* lesson_;

  Goal goal_ = Goal::step;
  int limit_ = 0;
  int depthAtAim_ = 0;
  int solutionsWanted_ = 0;

  // First the milestones, spread evenly over all that is explored; then the latest checkpoints passed.
  std::array<Checkpoint, milestoneCount + recentCount> checkpoints_;
  int milestoneEvery_ = checkpointEvery;

  int explored_ = 0;
  bool fullyExplored_ = false;
  std::vector<int> marks_;
  int markGap_ = 1;
};

}  // namespace nq::lessons
