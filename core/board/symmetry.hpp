#pragma once

#include <array>
#include <span>

#include "board/problem.hpp"

namespace nq {

// Turns are clockwise.
enum class Symmetry {
  identity,
  quarterTurn,
  halfTurn,
  threeQuarterTurn,
  leftRight,
  topBottom,
  diagonal,
  antidiagonal,
};

inline constexpr std::array allSymmetries{Symmetry::identity,         Symmetry::quarterTurn, Symmetry::halfTurn,
                                          Symmetry::threeQuarterTurn, Symmetry::leftRight,   Symmetry::topBottom,
                                          Symmetry::diagonal,         Symmetry::antidiagonal};

constexpr Square imageOf(Square square, Symmetry symmetry, int n) {
  const auto [row, column] = square;
  const int last = n - 1;
  switch (symmetry) {
    case Symmetry::identity:
      return square;
    case Symmetry::quarterTurn:
      return {column, last - row};
    case Symmetry::halfTurn:
      return {last - row, last - column};
    case Symmetry::threeQuarterTurn:
      return {last - column, row};
    case Symmetry::leftRight:
      return {row, last - column};
    case Symmetry::topBottom:
      return {last - row, column};
    case Symmetry::diagonal:
      return {column, row};
    case Symmetry::antidiagonal:
      return {last - column, last - row};
  }
  return square;
}

Solution imageOf(std::span<const int> solution, Symmetry symmetry);

// Whether no rotation or reflection of the solution comes before it in lexicographic order.
bool isFirstOfClass(std::span<const int> solution);

}  // namespace nq
