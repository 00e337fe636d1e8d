#include "board/symmetry.hpp"

#include <algorithm>

namespace nq {

Solution imageOf(std::span<const int> solution, Symmetry symmetry) {
  const int n = static_cast<int>(solution.size());
  Solution image(n);
  for (int row = 0; row < n; ++row) {
    const Square square = imageOf({row, solution[row]}, symmetry, n);
    image[square.row] = square.column;
  }
  return image;
}

bool isFirstOfClass(std::span<const int> solution) {
  return std::ranges::none_of(allSymmetries, [&](Symmetry symmetry) {
    return std::ranges::lexicographical_compare(imageOf(solution, symmetry), solution);
  });
}

}  // namespace nq
