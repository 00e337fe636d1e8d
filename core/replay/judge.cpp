#include "replay/judge.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace nq::replay {
namespace {

using lessons::Event;
using lessons::Reason;

constexpr int stepsPerSlice = 8192;

Problem asFilled(Problem problem, Convention convention) {
  if (!convention.transposed) return problem;
  for (Square& square : problem.queens) std::swap(square.row, square.column);
  for (Square& square : problem.blocked) std::swap(square.row, square.column);
  return problem;
}

Retrace lessonOf(std::span<const PrintedMove> moves, Convention convention) {
  Retrace lesson;
  lesson.moves = moves;
  lesson.convention = convention;
  return lesson;
}

}  // namespace

Judge::Judge(const Problem& problem, std::span<const PrintedMove> moves, Convention convention)
    : stepper_(asFilled(problem, convention), lessonOf(moves, convention)) {}

Work Judge::run() {
  while (judgeNextStep()) {
    if (search().step % stepsPerSlice == 0) co_await endOfSlice;
  }
  if (verdict_.fault) explain(*verdict_.fault);
}

// False after the last step. It goes on past the first fault, since the later moves tell its cause.
bool Judge::judgeNextStep() {
  const Retrace& lesson = search();
  stepper_.aim(lessons::Goal::step, lesson.step + 1);
  stepper_.advance();
  const Event event = lesson.latest.event;
  if (event == Event::solution && !verdict_.fault) ++verdict_.solutions;
  if (event == Event::place) judgePlacing();
  if (event == Event::remove) {
    judgeLeaving(lesson.latest.row + 1, lesson.step - 1);
    evidence_.noteTakingBack(lesson);
  }
  if (event == Event::done) judgeEnd();
  return event != Event::done;
}

void Judge::judgePlacing() {
  const Retrace& lesson = search();
  const Square square = lesson.square();
  if ((lesson.safeIn(square.row) & bitOf(square.column)) != 0) return evidence_.notePlacing(lesson, false);

  bool isAttacked = false;
  for (int row = 0; row < square.row; ++row) {
    const Square above{row, lesson.queen[row]};
    if (!lineOfAttack(square, above)) continue;
    isAttacked = true;
    evidence_.noteAttack(square, above, lesson.n);
  }
  evidence_.notePlacing(lesson, isAttacked);
  if (verdict_.fault) return;

  const lessons::Rejection rejection = rejectionOf(stepper_, square);
  if (rejection.reason == Reason::accepted) return;
  const Fault fault{FaultKind::attacked, Cause::unknown, lesson.line, lesson.step, square, rejection};
  const bool displacesFixed = lesson.fixed[square.row] != none && lesson.fixed[square.row] != square.column;
  if (isAttacked || displacesFixed || rejection.queen.row < square.row)
    verdict_.fault = fault;
  else if (!ifGivensIgnored_)
    ifGivensIgnored_ = {fault, verdict_.solutions};
}

// The row's squares may be tried in any order, so one is skipped only when the row is left.
void Judge::judgeLeaving(int row, int step) {
  const Retrace& lesson = search();
  // Output that breaks off leaves squares untried, which says nothing about an earlier fault.
  if (lesson.isOver() && verdict_.fault && !endsEarly_) return;
  for (Mask left = lesson.untriedIn(row); left != 0; left &= left - 1) {
    const Square square{row, std::countr_zero(left)};
    evidence_.noteSkip(lesson, square);
    find(FaultKind::skipped, square, step);
    endsEarly_ = lesson.isOver();
  }
}

void Judge::judgeEnd() {
  const Retrace& lesson = search();
  if (lesson.obstacle) return find(*lesson.obstacle, lesson.nextSquare(), lesson.step);
  if (lesson.tree.depth() == 0) return judgeLeaving(0, lesson.step);
  for (int row = 0; row < lesson.n; ++row) verdict_.stopped |= !verdict_.fault && lesson.untriedIn(row) != 0;
}

void Judge::find(FaultKind kind, Square square, int step) {
  if (!verdict_.fault) verdict_.fault = {kind, Cause::unknown, search().line, step, square, {}};
}

void Judge::explain(Fault& fault) {
  if (fault.kind == FaultKind::offBoard) fault.cause = causeOffBoard();
  if (fault.kind == FaultKind::skipped) fault.cause = evidence_.causeOfSkip(search().n, endsEarly_);
  if (fault.cause == Cause::noUndo) fault.rejection = evidence_.blocker().value_or(lessons::Rejection{});

  const bool isAttacked = fault.kind == FaultKind::attacked;
  const bool isInFixedRow = isAttacked && search().fixed[fault.square.row] != none;
  if (ifGivensIgnored_ && (isInFixedRow || fault.cause == Cause::endsEarly)) {
    verdict_ = *ifGivensIgnored_;
    fault.cause = Cause::givens;
  } else if (isAttacked) {
    const bool breaksGivens = isInFixedRow || !search().isOpen(fault.square.row, fault.square.column);
    fault.cause = breaksGivens ? Cause::givens : evidence_.causeOfAttack();
  }
}

Cause Judge::causeOffBoard() const {
  const Retrace& lesson = search();
  Square furthest;
  for (const PrintedMove move : lesson.moves) {
    const Square square = lesson.convention.squareOf(move);
    furthest = {std::max(furthest.row, square.row), std::max(furthest.column, square.column)};
  }
  if (lesson.nextSquare().column < lesson.n) return Cause::unknown;
  if (furthest.column == lesson.n) return Cause::loopBound;
  return furthest.row >= lesson.n ? Cause::otherSize : Cause::unknown;
}

}  // namespace nq::replay
