#pragma once

#include <array>
#include <vector>

#include "count/board_lines.hpp"

namespace nq::count {

// The free lines of one direction and parity, and how many of them hold a white queen.
struct Axis {
  LineSet lines = 0;
  int white = 0;

  [[nodiscard]] int black() const { return std::popcount(lines) - white; }
  [[nodiscard]] int queens(Colour colour) const { return colour == Colour::white ? white : black(); }
  // The number of ways to choose the white lines.
  [[nodiscard]] int choices() const;
};

// The choices of white lines on each axis, in rank order.
struct RankedSets {
  std::array<std::vector<LineSet>, 2> rows;  // by parity
  std::array<std::vector<LineSet>, 2> columns;
};

// How many ranks of the other three axes go with one set of even rows. It never shrinks as that set's rank grows.
struct Reach {
  int oddRows = 0;
  int evenColumns = 0;
  int oddColumns = 0;
};

struct Ranks {
  int begin = 0;
  int end = 0;

  [[nodiscard]] int size() const { return end - begin; }
};

// Choices of columns that all stand for the same number of symmetric images.
struct Region {
  Ranks evenColumns;
  Ranks oddColumns;
  int weight = 0;  // in thirds
};

// The solutions with a given number of white queens, and the part of them that symmetry leaves to be counted.
// "Splits" and "Symmetry" in docs/counting.md define all of this. Saved counts depend on it: it must never change.
class Split {
public:
  static constexpr int weightDivisor = 3;

  // Every split that symmetry and the moment bound leave, by rising number of white queens.
  static std::vector<Split> allOf(const BoardLines& board);

  std::array<Axis, 2> rows;  // by parity
  std::array<Axis, 2> columns;

  [[nodiscard]] int queens(Colour colour) const { return rows[even].queens(colour) + rows[odd].queens(colour); }
  // The largest moment that the queens of one class can have.
  [[nodiscard]] int largestMoment(Colour colour, Parity rowParity) const;
  // By how much a colour's largest moment passes the least that it needs.
  [[nodiscard]] int spareMoment(Colour colour) const;

  [[nodiscard]] bool isOfEmptyEvenBoard() const { return symmetry_ == Symmetry::evenBoard; }
  // Two on an empty even board whose colours have as many queens each, since a set then ties with its complement.
  [[nodiscard]] int setsPerLeader() const;
  // Leaders are the sets of even rows that are counted. Leader a has the rank a × setsPerLeader().
  [[nodiscard]] int leaders() const;
  [[nodiscard]] RankedSets rankedSets() const;
  [[nodiscard]] Reach reach(int leader) const;
  // Needs oddRows < reach(leader).oddRows. Some regions may be empty.
  [[nodiscard]] std::array<Region, 4> regions(int leader, int oddRows) const;

private:
  enum class Symmetry { none, evenBoard, oddBoard };

  Split(const BoardLines& board, int evenWhite);

  // On an odd board, the number of sets of even lines that are their own mirror image.
  [[nodiscard]] int palindromes() const;

  int n_;
  Symmetry symmetry_;
};

}  // namespace nq::count
