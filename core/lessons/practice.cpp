#include "lessons/practice.hpp"

#include <cassert>

#include "lessons/frame.hpp"

namespace nq::lessons {
namespace {

using Kind = Objection::Kind;

// The reasons of a method that fills the rows from the top, and tries each row's columns from the left.
Objection outOfOrder(const Lesson& lesson, Move next, Square square) {
  if (next.places && square.row != next.square.row) return {.kind = Kind::laterRow, .row = next.square.row};
  if (next.places && square.column > next.square.column)
    return {.kind = Kind::laterColumn, .column = next.square.column};
  if (next.places) return {Kind::alreadyTried};
  const int row = lesson.firstEmptyRow();
  return {.kind = square.row == row ? Kind::alreadyTried : Kind::exhausted, .row = row};
}

}  // namespace

std::optional<Objection> objectionTo(const Stepper& stepper, Move next, Square square) {
  const Lesson& lesson = stepper.lesson();
  assert(isOnBoard(square, lesson.n) && lesson.isFilled(next.square.row) != next.places);
  if (square == next.square) return std::nullopt;
  if (stepper.isFixed(square)) return Objection{Kind::fixed};
  if (lesson.queen[square.row] == square.column)
    return next.places ? Objection{.kind = Kind::tooSoon, .row = next.square.row} : Objection{Kind::notLatest};

  const auto [reason, queen] = rejectionOf(stepper, square);
  if (reason == Reason::blocked) return Objection{Kind::blocked};
  if (reason != Reason::accepted) {
    // The row's own queen is the plainest reason, even if an earlier one attacks the square too.
    const Square attacker = lesson.isFilled(square.row) ? Square{square.row, lesson.queen[square.row]} : queen;
    return Objection{.kind = stepper.isFixed(attacker) ? Kind::attackedByFixed : Kind::attacked, .queen = attacker};
  }
  if (const auto own = stepper.method().objectTo(lesson, square, next)) return own;
  return outOfOrder(lesson, next, square);
}

}  // namespace nq::lessons
