#pragma once

#include <array>
#include <span>
#include <vector>

#include "count/placements.hpp"
#include "count/simd.hpp"

namespace nq::count {

// Up to Block::bits placements, one bit each: for every diagonal, those that avoid it.
class Slice {
public:
  // Stands for a bit without a placement: it fits nothing.
  static constexpr Diagonals gap = ~Diagonals{0};

  explicit Slice(const std::array<Diagonals, Block::bits>& placements);

  [[nodiscard]] const Block& avoiding(int diagonal) const { return avoiding_[diagonal]; }
  [[nodiscard]] const Block& all() const { return avoiding_[63]; }

private:
  std::array<Block, 64> avoiding_;
};

// For each value of each part of a placement, the placements of a slice that those two queens leave alone.
// The AND of one entry per part gives those that fit the whole placement. The table is small enough for the L1 cache.
class PartTable {
public:
  // Makes room for placements on these rows, taken to have `parts` parts; those past their last are 0.
  void prepare(const BoardLines& board, const ClassRows& rows, int parts);
  // Only so many vectors of each entry will be read.
  void fill(const Slice& slice, int vectors);

  // Indexed by the part's value. Stays in place until the next prepare().
  [[nodiscard]] const Block* entries(int part) const { return &blocks_[part * width_ * width_]; }

private:
  // The diagonals of the first square in a row.
  struct RowDiagonals {
    int diagonal = 0;
    int antidiagonal = 0;
  };

  template <int Vectors>
  void fillVectors(const Slice& slice);

  int width_ = 0;
  int squaresPerRow_ = 0;
  int queens_ = 0;
  int parts_ = 0;
  std::array<RowDiagonals, maxClassQueens> rows_;
  std::vector<Block> blocks_;
};

}  // namespace nq::count
