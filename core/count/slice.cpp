#include "count/slice.hpp"

namespace nq::count {

Slice::Slice(const std::array<Diagonals, Block::bits>& placements) {
  for (int bit = 0; bit < 64; ++bit) {
#pragma GCC unroll 4
    for (int v = 0; v < Block::vectors; ++v)
      avoiding_[bit].vector[v] = ~Words{placements[128 * v + bit], placements[128 * v + 64 + bit]};
  }

  // Transposes a 64 × 64 matrix of bits in each word, by swapping ever smaller corners.
  std::uint64_t lowBits = 0xffffffff;
  for (int size = 32; size > 0; size /= 2, lowBits ^= lowBits << size) {
    for (int row = 0; row < 64; row = (row + size + 1) & ~size) {
#pragma GCC unroll 4
      for (int v = 0; v < Block::vectors; ++v) {
        Words& upper = avoiding_[row].vector[v];
        Words& lower = avoiding_[row + size].vector[v];
        const Words difference = (upper >> size ^ lower) & lowBits;
        upper ^= difference << size;
        lower ^= difference;
      }
    }
  }
}

void PartTable::prepare(const BoardLines& board, const ClassRows& rows, int parts) {
  width_ = board.width();
  squaresPerRow_ = (board.n + 1 - rows.columns) / 2;
  queens_ = rows.count;
  parts_ = parts;
  for (int i = 0; i < queens_; ++i) {
    const int row = rows.rows[i];
    rows_[i] = {board.firstDiagonal(row, rows.columns), BoardLines::firstAntidiagonal(row, rows.columns)};
  }
  blocks_.resize(parts * width_ * width_);
}

template <int Vectors>
void PartTable::fillVectors(const Slice& slice) {
  const auto intersect = [](const Block& a, const Block& b, Block& both) {
#pragma GCC unroll 4
    for (int v = 0; v < Vectors; ++v) both.vector[v] = a.vector[v] & b.vector[v];
  };
  // Single queens come first, in one short loop, so that the cache misses on the slice overlap.
  const int width = width_;
  const int squares = squaresPerRow_;
  std::array<std::array<Block, maxWidth>, maxClassQueens> leftAlone;
  for (int queen = 0; queen < queens_; ++queen) {
    const RowDiagonals row = rows_[queen];
    for (int i = 0; i < squares; ++i)
      intersect(slice.avoiding(row.diagonal + i), slice.avoiding(row.antidiagonal + i), leftAlone[queen][i]);
  }
  for (int part = 0; part < parts_; ++part) {
    Block* table = &blocks_[part * width * width];
    const int first = 2 * part;
    const int second = first + 1;
    if (first >= queens_) {
      table[0] = slice.all();
      continue;
    }
    for (int j = 0; j < (second < queens_ ? squares : 1); ++j, table += width) {
      const Block bySecond = second < queens_ ? leftAlone[second][j] : slice.all();
      for (int i = 0; i < squares; ++i) intersect(leftAlone[first][i], bySecond, table[i]);
    }
  }
}

void PartTable::fill(const Slice& slice, int vectors) {
  if (vectors <= 2)
    fillVectors<2>(slice);
  else
    fillVectors<Block::vectors>(slice);
}

}  // namespace nq::count
