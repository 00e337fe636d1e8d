#pragma once

#include <vector>

#include "board/problem.hpp"

namespace nq {

// For every square, row by row: 1 if a queen attacks it and it is neither blocked nor taken. Queens may be in conflict.
std::vector<int> attackedSquares(const Problem& problem);

}  // namespace nq
