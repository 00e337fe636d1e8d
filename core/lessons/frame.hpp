#pragma once

#include "lessons/stepper.hpp"

// A lesson's current step as plain numbers, built only on request. web/engine/lessons/frame.ts reads them.
// Rows and columns count from 0 here, with -1 for none, except in the calls and the method's own data.
namespace nq::lessons {

// Why a tried square was turned down. The first four match Line.
enum class Reason { row, column, diagonal, antidiagonal, blocked, accepted };

// The step, event, row, column, detail, solutions, squares tried, queens placed and checks; the reason, with the row
// and column of the queen to blame; then the column of each row's queen.
void appendFrame(const Stepper& stepper, Numbers& numbers);

// The source line, then four lists, each after its length:
//   calls  the number of arguments, and four arguments
//   tree   the depth, column, step, descendants, solutions and deepest level, and whether the node is on the path
//   open   each row's mask of open squares
//   data   what the method's `describe` gives
void appendInternals(const Stepper& stepper, Numbers& numbers);

}  // namespace nq::lessons
