#include "count/plan.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>

namespace nq::count {
namespace {

// Larger units spend less of their time on building lists; smaller ones spread more evenly over workers.
struct UnitSize {
  int leaders;
  std::int64_t cells;
  int oddRows = 2000;  // on large boards, listing a set of rows takes long even where it has few cells
};

UnitSize unitSize(int freeRows) {
  constexpr int smallest = 17;
  constexpr std::array<UnitSize, 10> sizes{{
      {8, 1'000'000},  // 17 or fewer
      {5, 1'500'000},
      {8, 3'000'000},
      {5, 720'000},  // 20
      {8, 12'000'000},
      {5, 8'000'000},
      {4, 8'000'000, 48},
      {3, 4'000'000, 24},  // 24
      {2, 3'000'000, 12},
      {1, 2'000'000, 6},
  }};
  return sizes[std::max(freeRows, smallest) - smallest];
}

// Multiples of the golden ratio spread out more evenly than those of any other number.
std::uint32_t goldenStride(std::uint32_t units) {
  auto stride = static_cast<std::uint32_t>(std::uint64_t{units} * 618'034 / 1'000'000);
  while (std::gcd(stride, units) != 1) ++stride;
  return stride;
}

}  // namespace

Plan::Plan(const BoardLines& board) : splits_(Split::allOf(board)) {
  const UnitSize size = unitSize(std::popcount(board.rows[even]) + std::popcount(board.rows[odd]));
  for (int split = 0; split < static_cast<int>(splits_.size()); ++split) {
    const int leaders = splits_[split].leaders();
    for (int begin = 0; begin < leaders; begin += size.leaders) {
      const int end = std::min(begin + size.leaders, leaders);
      const Reach reach = splits_[split].reach(end - 1);
      const std::int64_t cells = std::int64_t{end - begin} * reach.oddRows * reach.evenColumns * reach.oddColumns;
      const int most = splits_[split].isOfEmptyEvenBoard() ? (reach.oddRows + 1) / 2 : reach.oddRows;
      const auto wanted = std::max<std::int64_t>((cells - 1) / size.cells, (reach.oddRows - 1) / size.oddRows) + 1;
      const int shares = static_cast<int>(std::min<std::int64_t>(wanted, most));
      batches_.push_back({split, {begin, end}, shares});
      units_ += shares;
    }
  }
  stride_ = goldenStride(units_);
}

Unit Plan::unit(std::uint32_t number) const {
  assert(number < units_);
  auto position = static_cast<int>(std::uint64_t{number} * stride_ % units_);
  const Batch* batch = batches_.data();
  for (; position >= batch->shares; ++batch) position -= batch->shares;
  return {*batch, position};
}

}  // namespace nq::count
