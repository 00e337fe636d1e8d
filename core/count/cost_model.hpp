#pragma once

#include <array>
#include <cstddef>

#include "count/plan.hpp"

namespace nq::count {

// Rough sizes and times for the batches of a split, from how many squares are open. They steer speed, never a result.
class CostModel {
public:
  CostModel(const BoardLines& board, const Split& split);

  [[nodiscard]] bool prefersSparseJoin(Colour colour, const Batch& batch) const;
  [[nodiscard]] double seconds(const Batch& batch) const;
  [[nodiscard]] std::size_t bytes(const Batch& batch) const;

private:
  struct ColourModel {
    std::array<double, 2> groupSize;    // by parity of the rows
    std::array<double, 2> listingTime;  // for one set of rows
    double fitRate;
    double withoutTwin;  // the share of an axis's sets that are not left to a twin
  };

  // The cost of matching one set of odd rows against a whole batch. Times are in nanoseconds.
  struct Match {
    double indexed;
    double matched;
    double denseTime;
    double sparseTime;
  };

  [[nodiscard]] Match match(Colour colour, const Batch& batch) const;

  const Split& split_;
  std::array<ColourModel, 2> colours_{};
};

}  // namespace nq::count
