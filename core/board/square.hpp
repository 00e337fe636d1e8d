#pragma once

#include <array>
#include <optional>

namespace nq {

// Rows count from the top and columns from the left, both from 0.
struct Square {
  int row = 0;
  int column = 0;

  friend constexpr bool operator==(Square, Square) = default;
};

constexpr bool isOnBoard(Square square, int n) {
  return square.row >= 0 && square.row < n && square.column >= 0 && square.column < n;
}

// A diagonal runs down and to the right, an antidiagonal down and to the left.
enum class Line { row, column, diagonal, antidiagonal };

// Each kind of diagonal is numbered from 0: diagonals from the bottom left corner, antidiagonals from the top left.
constexpr int diagonalCount(int n) { return 2 * n - 1; }
constexpr int diagonalOf(Square square, int n) { return square.column - square.row + n - 1; }
constexpr int antidiagonalOf(Square square) { return square.column + square.row; }

// All the lines of a board in one numbering: its rows, then its columns, diagonals and antidiagonals.
constexpr int lineCount(int n) { return 2 * n + 2 * diagonalCount(n); }
constexpr std::array<int, 4> linesThrough(Square square, int n) {
  return {square.row, n + square.column, 2 * n + diagonalOf(square, n),
          2 * n + diagonalCount(n) + antidiagonalOf(square)};
}

// The line along which queens on two squares attack each other, if they do. A square shares its row with itself.
constexpr std::optional<Line> lineOfAttack(Square a, Square b) {
  if (a.row == b.row) return Line::row;
  if (a.column == b.column) return Line::column;
  // Any size of board will do, as it shifts both numbers alike.
  if (diagonalOf(a, 1) == diagonalOf(b, 1)) return Line::diagonal;
  if (antidiagonalOf(a) == antidiagonalOf(b)) return Line::antidiagonal;
  return std::nullopt;
}

}  // namespace nq
