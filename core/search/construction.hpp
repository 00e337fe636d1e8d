#pragma once

#include <cassert>

namespace nq {

// The column of a row's queen in the explicit solution of an empty board, for any n but 2 and 3: knight's moves down
// the odd columns and then down the even ones, with the two corrections that n mod 6 calls for.
constexpr int constructedColumn(int n, int row) {
  assert(n != 2 && n != 3 && row >= 0 && row < n);
  const int odd = n / 2;
  const int even = n - odd;
  if (row < odd) return 2 * (n % 6 == 3 ? (row + 1) % odd : row) + 1;
  const int step = row - odd;
  if (n % 6 == 3) return 2 * ((step + 2) % even);
  if (n % 6 != 2) return 2 * step;
  return 2 * (step < 2 ? 1 - step : step == even - 1 ? 2 : step + 1);
}

}  // namespace nq
