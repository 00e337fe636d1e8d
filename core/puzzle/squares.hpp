#pragma once

#include <vector>

#include "board/problem.hpp"

namespace nq {

// Where several apply, the last does.
enum class SquareState { open, attacked, blocked, queen };

// The SquareState of every square, row by row. The queens may be in conflict.
std::vector<int> squareStates(const Problem& problem);

}  // namespace nq
