#include "count/twin_cells.hpp"

namespace nq::count {

// A twin at one edge may have a twin at the other. Two reflections shift the queens along, so the chain ends.
[[gnu::noinline]] void TwinCells::listRow(const Twins& twins, Colour colour, int ranks, int row) {
  const std::uint32_t rowLength = padded(ranks);
  for (int column = 0; column < ranks; ++column) {
    int fromRow = row;
    int fromColumn = column;
    for (;;) {
      if (const int twin = twins.twin(colour, fromRow); twin != fromRow) {
        fromRow = twin;
        fromColumn = twins.mirror(fromColumn);
      }
      const int twin = twins.twin(colour, fromColumn);
      if (twin == fromColumn) break;
      fromColumn = twin;
      fromRow = twins.mirror(fromRow);
    }
    const Copy copy{row * rowLength + column, fromRow * rowLength + fromColumn};
    if (copy.to != copy.from) copies_.push_back(copy);
  }
}

Work TwinCells::list(const Twins& twins, Colour colour, int ranks) {
  copies_.clear();
  copies_.reserve(ranks * ranks);
  for (int row = 0; row < ranks; ++row) {
    listRow(twins, colour, ranks, row);
    co_yield 4 * ranks;
  }
}

void TwinCells::fill(Tally* table) const {
#pragma GCC unroll 4
  for (const auto [to, from] : copies_) table[to] = table[from];
}

}  // namespace nq::count
