#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/symmetry.hpp"

namespace nq::review {

// A board's 64-bit hash, which is the same for the same queens in any order. Two boards share one about once in 2^64.
std::uint64_t hashOf(std::span<const Square> queens, Symmetry symmetry = Symmetry::identity, int n = 0);
std::uint64_t hashOf(std::span<const int> columns);
// The same for all rotations and reflections of a board.
std::uint64_t hashOfClass(std::span<const Square> queens, int n);

// Hashes without their order. Call sort() after the last add().
class Fingerprint {
public:
  void add(std::uint64_t hash);
  void sort();

  [[nodiscard]] int size() const { return static_cast<int>(hashes_.size()); }
  [[nodiscard]] bool contains(std::uint64_t hash) const;
  // A number below size() that only equal hashes share.
  [[nodiscard]] int rankOf(std::uint64_t hash) const;
  [[nodiscard]] int different() const { return different_; }
  [[nodiscard]] bool hasEachEquallyOften() const;
  [[nodiscard]] std::uint64_t sum() const { return sum_; }

private:
  std::vector<std::uint64_t> hashes_;
  std::uint64_t sum_ = 0;
  int different_ = 0;
};

}  // namespace nq::review
