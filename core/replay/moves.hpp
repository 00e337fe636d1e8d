#pragma once

#include <optional>
#include <string_view>

#include "board/square.hpp"

namespace nq::replay {

// A line `place FIRST SECOND` of a program's output.
struct PrintedMove {
  // From 1.
  int line = 0;
  int first = 0;
  int second = 0;
};

// Finds the move on one line of text. Any signs may stand between its three parts, and a prompt may come before it.
std::optional<PrintedMove> moveOn(std::string_view text, int line);

// How a program's numbers name squares. A replay's rows are whatever lines the program's recursion fills.
struct Convention {
  int base = 0;
  // The line being filled is the second number.
  bool swapped = false;
  // The program fills the board's columns.
  bool transposed = false;

  [[nodiscard]] Square squareOf(PrintedMove move) const {
    return swapped ? Square{move.second - base, move.first - base} : Square{move.first - base, move.second - base};
  }
};

}  // namespace nq::replay
