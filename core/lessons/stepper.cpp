#include "lessons/stepper.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace nq::lessons {

Stepper::Stepper(Problem problem, const MethodInfo& method)
    : problem_(std::move(problem)),
      method_(method),
      storage_(method_.bytes),
      lesson_(method_.construct(storage_.data())) {}

Stepper::Stepper(Problem problem, Method method, std::uint64_t seed) : Stepper(std::move(problem), infoOf(method)) {
  lesson_->random = Random(seed);
  start();
}

void Stepper::start() {
  assert(problem_.n >= 1 && problem_.n <= maxSize);
  lesson_->n = problem_.n;
  std::ranges::copy(openSquares(problem_), lesson_->open.begin());
  for (const Square queen : problem_.queens) lesson_->fixed[queen.row] = queen.column;
  method_.start(*lesson_);
  save();
}

void Stepper::aim(Goal goal, int limit) {
  assert(limit >= 0);
  goal_ = goal;
  limit_ = limit;
  // With no queen down, the subtree to leave is the next one entered.
  depthAtAim_ = std::max(lesson_->tree.depth(), 1);
  solutionsWanted_ = lesson_->solutions + 1;
  if (goal != Goal::step || limit == lesson_->step + 1) return;

  const Checkpoint* nearest = checkpoints_.data();
  for (const Checkpoint& checkpoint : checkpoints_) {
    if (checkpoint.step <= limit && checkpoint.step > nearest->step) nearest = &checkpoint;
  }
  if (limit < lesson_->step || nearest->step > lesson_->step) std::ranges::copy(nearest->bytes, storage_.begin());
}

void Stepper::aimAtSolution(int number, int limit) {
  assert(number > lesson_->solutions);
  aim(Goal::solution, limit);
  solutionsWanted_ = number;
}

bool Stepper::advance() {
  Lesson& lesson = *lesson_;
  const int sliceEnd = std::min(limit_, lesson.step + method_.stepsPerSlice);
  bool met = false;
  while (!met && lesson.step < sliceEnd && lesson.latest.event != Event::done) {
    lesson.advance();
    if (lesson.step % checkpointEvery == 0) save();
    if (lesson.latest.event == Event::solution) markSolution();
    met = goal_ != Goal::step && meetsGoal();
  }
  const bool done = lesson.latest.event == Event::done;
  explored_ = std::max(explored_, lesson.step);
  fullyExplored_ |= done;
  return met || done || lesson.step >= limit_;
}

bool Stepper::meetsGoal() const {
  const Event event = lesson_->latest.event;
  if (goal_ == Goal::solution) return lesson_->solutions >= solutionsWanted_;
  if (goal_ == Goal::move) return (event == Event::place || event == Event::remove) && !isFixed(lesson_->square());
  if (goal_ == Goal::queen)
    return event == Event::swap || event == Event::move || (event == Event::place && !isFixed(lesson_->square()));
  const bool backtracks = event == Event::remove || event == Event::swapBack;
  return event == Event::restart || (backtracks && (goal_ == Goal::backtrack || lesson_->tree.depth() < depthAtAim_));
}

void Stepper::save() {
  const int step = lesson_->step;
  const auto saveIn = [&](int slot) {
    checkpoints_[slot].step = step;
    checkpoints_[slot].bytes = storage_;
  };
  saveIn(milestoneCount + step / checkpointEvery % recentCount);
  if (step / milestoneEvery_ == milestoneCount) {
    // Out of slots: keep every other milestone. The dropped ones stay valid until their slots are needed.
    for (int slot = 1; slot < milestoneCount / 2; ++slot) std::swap(checkpoints_[slot], checkpoints_[2 * slot]);
    milestoneEvery_ *= 2;
  }
  if (step % milestoneEvery_ == 0) saveIn(step / milestoneEvery_);
}

void Stepper::markSolution() {
  const int step = lesson_->step;
  if (!marks_.empty() && step / markGap_ <= marks_.back() / markGap_) return;
  marks_.push_back(step);
  while (marks_.size() > maxMarks) {
    markGap_ *= 2;
    const auto repeats = std::ranges::unique(marks_, {}, [this](int mark) { return mark / markGap_; });
    marks_.erase(repeats.begin(), repeats.end());
  }
}

std::size_t Stepper::checkpointBytes() const {
  std::size_t bytes = 0;
  for (const Checkpoint& checkpoint : checkpoints_) bytes += checkpoint.bytes.size();
  return bytes;
}

}  // namespace nq::lessons
