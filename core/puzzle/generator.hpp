#pragma once

#include <cstdint>
#include <vector>

#include "board/problem.hpp"
#include "board/work.hpp"

namespace nq {

// A few queens that exactly one solution contains, and of whom none can be spared. Needs 4 <= n <= 64.
class PuzzleGenerator : public Resumable {
public:
  PuzzleGenerator(int n, std::uint32_t seed) { begin(run(n, seed)); }

  // From the top row down.
  [[nodiscard]] const std::vector<Square>& givens() const { return givens_; }

private:
  Work run(int n, std::uint32_t seed);

  std::vector<Square> givens_;
};

}  // namespace nq
