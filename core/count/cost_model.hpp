#pragma once

#include <cstddef>

#include "count/plan.hpp"

namespace nq::count {

enum Colour { white, black };

// Rough sizes and times for a batch, from how many squares are open. They steer speed, never a result.
class CostModel {
public:
  CostModel(const BoardLines& board, const Split& split);

  [[nodiscard]] bool prefersSparseJoin(Colour colour, const Batch& batch) const;
  [[nodiscard]] double seconds(const Batch& batch) const;
  [[nodiscard]] std::size_t bytes(const Batch& batch) const;

private:
  struct ColourModel {
    std::array<double, 2> groupSize;  // by parity of the rows
    std::array<double, 2> listing;    // nanoseconds to list one set of rows
    double fitRate;
  };

  // Of one set of odd rows against a whole batch.
  struct Match {
    double indexed;
    double matched;
    double denseNanoseconds;
    double sparseNanoseconds;
  };

  [[nodiscard]] Match match(Colour colour, const Batch& batch) const;

  const Split& split_;
  std::array<ColourModel, 2> colours_{};
};

}  // namespace nq::count
