#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "board/square.hpp"

namespace nq {

// The last square on the board in each of the eight directions in which a queen attacks.
constexpr std::array<Square, 8> endsOfAttack(Square queen, int n) {
  assert(isOnBoard(queen, n));
  const auto room = [n](int position, int step) { return step > 0 ? n - 1 - position : step < 0 ? position : n; };
  std::array<Square, 8> ends{};
  auto* end = ends.data();
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      if (down == 0 && right == 0) continue;
      const int reach = std::min(room(queen.row, down), room(queen.column, right));
      *end++ = {queen.row + down * reach, queen.column + right * reach};
    }
  }
  return ends;
}

}  // namespace nq
