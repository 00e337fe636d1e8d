#include "count/table.hpp"

#include <cassert>

namespace nq::count {

void transpose(const Tally* from, int rows, int rowLength, Tally* to) {
  assert(rows == padded(rows) && rowLength == padded(rowLength));
  for (int column = 0; column < rowLength; column += shortsPerVector) {
    for (int row = 0; row < rows; row += shortsPerVector) {
      ShortSquare square;
#pragma GCC unroll 8
      for (int i = 0; i < shortsPerVector; ++i) square[i] = load(from + (row + i) * rowLength + column);
      square = transposed(square);
#pragma GCC unroll 8
      for (int i = 0; i < shortsPerVector; ++i) store(to + (column + i) * rows + row, square[i]);
    }
  }
}

std::uint64_t dotProduct(const Tally* a, const Tally* b, int size) {
  Words sums{};
  int i = 0;
  for (; i + 8 <= size; i += 8) sums += sumsOfProducts(load(a + i), load(b + i));
  std::uint64_t sum = sums[0] + sums[1];
  for (; i < size; ++i) sum += std::uint64_t{a[i]} * b[i];
  return sum;
}

}  // namespace nq::count
