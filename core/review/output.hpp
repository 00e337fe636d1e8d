#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/problem.hpp"

namespace nq::review {

// The boards that a program printed, one after another. Each board's queens are on the board, in reading order.
struct Output {
  std::vector<std::uint8_t> queens;  // row, column, row, column... in bytes, as there can be millions
  std::vector<int> ends;             // where each board ends among them
  std::vector<int> offBoard;         // the numbers, ascending, of the boards that also had a queen off the edge
  // Whether it shows rows and columns, so that a program that fills column by column prints its boards transposed.
  bool drawn = false;

  [[nodiscard]] int size() const { return static_cast<int>(ends.size()); }
  [[nodiscard]] std::vector<Square> board(int number) const;
};

// Boards without their order, as 64-bit hashes. Two sets that differ pass as equal about once in 2^64 times.
class Fingerprint {
public:
  // The same for the same queens in any order.
  static std::uint64_t hashOf(std::span<const Square> queens, bool transposed);
  static std::uint64_t hashOf(std::span<const int> columns);

  void add(std::uint64_t hash);
  // Call it after the last add().
  void sort();

  [[nodiscard]] bool contains(std::uint64_t hash) const;
  [[nodiscard]] bool isOneBoard() const { return !hashes_.empty() && hashes_.front() == hashes_.back(); }
  [[nodiscard]] std::uint64_t sum() const { return sum_; }

private:
  std::vector<std::uint64_t> hashes_;
  std::uint64_t sum_ = 0;
};

}  // namespace nq::review
