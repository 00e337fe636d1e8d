#pragma once

#include <cstdint>
#include <vector>

#include "count/split.hpp"

namespace nq::count {

// Consecutive leaders of one split. The sets of odd rows are dealt out to its shares in turn; on an empty even board,
// each together with its mirror image.
struct Batch {
  int split = 0;
  Ranks leaders;
  int shares = 0;
};

struct Unit {
  Batch batch;
  int share = 0;
};

// The numbering of work units, as "Work units" in docs/counting.md defines it. It must never change.
class Plan {
public:
  explicit Plan(const BoardLines& board);

  [[nodiscard]] const std::vector<Split>& splits() const { return splits_; }
  [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; }
  [[nodiscard]] std::uint32_t units() const { return units_; }
  // Needs number < units().
  [[nodiscard]] Unit unit(std::uint32_t number) const;

private:
  std::vector<Split> splits_;
  std::vector<Batch> batches_;
  std::uint32_t units_ = 0;
  std::uint32_t stride_ = 1;
};

}  // namespace nq::count
