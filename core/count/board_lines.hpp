#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "board/problem.hpp"

namespace nq::count {

// Some of the even, or of the odd, rows or columns: bit i stands for line 2i + parity.
using LineSet = std::uint16_t;

// Diagonals of one colour in the low 32 bits, and its antidiagonals above them. Bit 63 is never used.
using Diagonals = std::uint64_t;

constexpr int maxBoardSize = 31;
constexpr int maxWidth = 16;  // lines of one parity

enum Parity { even, odd };
enum Colour { white, black };

// The parity of the columns in which rows of this parity have squares of this colour.
constexpr Parity columnsOf(Colour colour, Parity rows) { return (colour == white) == (rows == even) ? even : odd; }

// The set in reverse order, on an axis with `size` lines.
constexpr LineSet mirrored(LineSet set, int size) {
  LineSet image = 0;
  for (int i = 0; i < size; ++i) image |= (set >> i & 1) << (size - 1 - i);
  return image;
}

// The same, except that the first line stays in place and only the others are reversed.
constexpr LineSet mirroredBesideEdge(LineSet set, int size) { return (set & 1) | mirrored(set >> 1, size - 1) << 1; }

// What the fixed queens and blocked squares leave of a board.
struct BoardLines {
  int n = 0;
  bool isEmpty = false;
  bool isHopeless = false;                                  // some row has no square left
  std::array<LineSet, 2> rows{};                            // without a fixed queen, by parity
  std::array<LineSet, 2> columns{};                         // likewise
  std::array<std::array<LineSet, 2>, maxBoardSize> open{};  // by row, then by parity of the columns

  // Needs problem.n <= maxBoardSize.
  explicit BoardLines(const Problem& problem);

  // How many lines of one parity a LineSet has room for.
  [[nodiscard]] int width() const { return (n + 1) / 2; }

  // The two bits in Diagonals of the square in this row and in column 2i + parity are these, plus i.
  [[nodiscard]] int firstDiagonal(int row, Parity columns) const { return diagonalOf({row, columns}, n) / 2; }
  [[nodiscard]] static int firstAntidiagonal(int row, Parity columns) {
    return 32 + antidiagonalOf({row, columns}) / 2;
  }
};

}  // namespace nq::count
