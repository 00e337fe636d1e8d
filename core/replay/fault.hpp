#pragma once

#include "lessons/frame.hpp"

namespace nq::replay {

enum class FaultKind { attacked, skipped, offBoard, repeated, outOfOrder };

// The slip that fits all the wrong moves of a search.
enum class Cause {
  unknown,
  // These explain a queen on an attacked square.
  untested,  // No such queen is ever built on, so moves are printed before they are tested.
  givens,
  previousRow,
  edge,
  neighboursOnly,
  oneLine,
  diagonals,
  // Safe squares are skipped and attacked ones taken.
  wrongIndex,
  // These explain a safe square that is skipped.
  noUndo,
  breaks,
  sharedRows,
  firstColumn,
  lastColumn,
  firstRowOnly,
  lastRow,
  endsEarly,
  // The moves are those of another N.
  otherSize,
  // A column is one past the last.
  loopBound,
};

// The first wrong move.
struct Fault {
  FaultKind kind = FaultKind::attacked;
  Cause cause = Cause::unknown;
  // Of the text, from 1.
  int line = 0;
  // The step of the lesson whose board shows it.
  int step = 0;
  Square square;
  // The queen who attacks the square. For a skipped square, she is one who was taken back.
  lessons::Rejection rejection;
};

}  // namespace nq::replay
