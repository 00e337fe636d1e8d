#pragma once

#include "board/square.hpp"

namespace nq::lessons {

// Stands for no row, or no column.
constexpr int none = -1;

// What a method does next, and a practising reader has to guess.
struct Move {
  Square square;
  // Otherwise the queen on the square is taken back.
  bool places = false;
};

// Why the square that a reader chose is not the method's next move.
struct Objection {
  enum class Kind {
    // The reader chose a queen.
    fixed,
    tooSoon,  // `row` still has a square to try.
    notLatest,
    // The reader chose a square on which no queen can stand.
    blocked,
    attacked,  // By `queen`.
    attackedByFixed,
    // The reader chose a safe square.
    alreadyTried,
    laterColumn,  // `column` comes first.
    laterRow,     // `row` comes first.
    exhausted,    // `row` has nothing left to try.
    onlyCounted,
    mirrored,
    wipedOut,        // `row` has no safe square.
    unsupported,     // The square attacks every option of `row`.
    allUnsupported,  // Each safe square of `row` attacks every option of some other row.
    moreOptions,     // `row` has fewer.
    lowerOnTie,      // `row` has as few, and lies higher.
  };

  Kind kind = Kind::fixed;
  int row = none;
  int column = none;
  Square queen{none, none};
};

}  // namespace nq::lessons
