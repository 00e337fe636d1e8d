#pragma once

#include <optional>

namespace nq {

// Rows count from the top and columns from the left, both from 0.
struct Square {
  int row = 0;
  int column = 0;

  friend constexpr bool operator==(Square, Square) = default;
};

// A diagonal runs down and to the right, an antidiagonal down and to the left.
enum class Line { row, column, diagonal, antidiagonal };

// The line along which queens on two different squares attack each other, if they do.
constexpr std::optional<Line> lineOfAttack(Square a, Square b) {
  if (a.row == b.row) return Line::row;
  if (a.column == b.column) return Line::column;
  if (a.column - a.row == b.column - b.row) return Line::diagonal;
  if (a.column + a.row == b.column + b.row) return Line::antidiagonal;
  return std::nullopt;
}

}  // namespace nq
