#include "count/slice.hpp"

namespace nq::count {

Slice::Slice(const std::array<Diagonals, Block::bits>& placements) {
  for (int bit = 0; bit < 64; ++bit)
    for (int v = 0; v < Block::vectors; ++v)
      avoiding_[bit].vector[v] = ~Words{placements[128 * v + bit], placements[128 * v + 64 + bit]};

  // Transposes a 64 × 64 matrix of bits in each word, by swapping ever smaller corners.
  std::uint64_t lowBits = 0xffffffff;
  for (int size = 32; size > 0; size /= 2, lowBits ^= lowBits << size) {
    for (int row = 0; row < 64; row = (row + size + 1) & ~size) {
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
  queens_ = rows.count;
  parts_ = parts;
  for (int i = 0; i < queens_; ++i) {
    const int row = rows.rows[i];
    rows_[i] = {board.firstDiagonal(row, rows.columns), BoardLines::firstAntidiagonal(row, rows.columns),
                board.open[row][rows.columns]};
  }
  blocks_.resize(parts * width_ * width_);
}

void PartTable::fill(const Slice& slice) {
  const auto leftAlone = [&](int queen, int i) {
    return slice.avoiding(rows_[queen].diagonal + i) & slice.avoiding(rows_[queen].antidiagonal + i);
  };
  for (int part = 0; part < parts_; ++part) {
    Block* table = &blocks_[part * width_ * width_];
    const int first = 2 * part;
    const int second = first + 1;
    if (first >= queens_) {
      table[0] = slice.all();
      continue;
    }
    const unsigned firstColumns = rows_[first].open;
    for (unsigned columns = firstColumns; columns != 0; columns &= columns - 1)
      table[std::countr_zero(columns)] = leftAlone(first, std::countr_zero(columns));
    if (second == queens_) continue;
    // Downwards, because the entries for the second queen's column 0 replace those of the first queen alone.
    for (int j = width_ - 1; j >= 0; --j) {
      if ((rows_[second].open >> j & 1) == 0) continue;
      const Block bySecond = leftAlone(second, j);
      Block* out = table + j * width_;
      for (int i = 0; i < width_; ++i) out[i] = table[i] & bySecond;
    }
  }
}

}  // namespace nq::count
