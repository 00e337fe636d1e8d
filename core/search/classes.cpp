#include "search/classes.hpp"

#include <array>
#include <cassert>

#include "search/position.hpp"

namespace nq {

// Each image starts with the distance from some edge's queen to a corner, so none may be less than the first queen's.
void closeLaterImages(std::span<const int> prefix, std::span<ColumnSet> open) {
  const int n = static_cast<int>(open.size());
  const int last = n - 1;
  open[0] &= allColumns((n + 1) / 2);
  if (prefix.empty()) return;
  for (int near = 0; near < prefix[0]; ++near) {
    open[near] &= ~(only(0) | only(last));
    open[last - near] &= ~(only(0) | only(last));
    open[last] &= ~(only(near) | only(last - near));
  }
  // A corner queen leaves one rival, the reflection in her diagonal, and the second queen settles that.
  if (prefix.size() < 2 || prefix[0] != 0) return;
  for (int row = 2; row < prefix[1]; ++row) open[row] &= ~only(1);
}

bool leadsItsClass(std::span<const int> solution) {
  const int n = static_cast<int>(solution.size());
  const int last = n - 1;
  assert(n <= maxMaskedSize);
  std::array<int, maxMaskedSize> rowOf{};
  for (int row = 0; row < n; ++row) rowOf[solution[row]] = row;
  for (int turns = 1; turns <= 3; ++turns) {
    int lead = 0;
    for (int row = 0; row < n && lead == 0; ++row) {
      const int turned = turns == 1 ? last - rowOf[row] : turns == 2 ? last - solution[last - row] : rowOf[last - row];
      lead = turned - solution[row];
    }
    if (lead < 0) return false;
  }
  return true;
}

}  // namespace nq
