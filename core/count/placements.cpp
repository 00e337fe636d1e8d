#include "count/placements.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <memory>

#include "count/simd.hpp"

namespace nq::count {
namespace {

constexpr std::uint16_t unwanted = 0xffff;

// Puts one more queen into partial placements.
class RowFiller {
public:
  RowFiller(const BoardLines& board, const ClassRows& rows, int index)
      : open_(board.open[rows.rows[index]][rows.columns]),
        diagonal_(board.firstDiagonal(rows.rows[index], rows.columns)),
        antidiagonal_(BoardLines::firstAntidiagonal(rows.rows[index], rows.columns)) {
    for (int i = 0; i < board.width(); ++i) {
      if ((open_ >> i & 1) == 0) continue;
      Placement queen{(Diagonals{1} << diagonal_ | Diagonals{1} << antidiagonal_) << i, {}, LineSet(1 << i)};
      queen.parts[index / 2] = index % 2 == 0 ? i : i * board.width();
      queens_[i] = std::bit_cast<Bytes>(queen);
    }
  }

  // Writes every extension of the placements, maxWidth of each at most, and returns the end.
  [[gnu::noinline]] Placement* extend(std::span<const Placement> partial, Placement* out) const {
    const unsigned open = open_;
    const int diagonal = diagonal_;
    const int antidiagonal = antidiagonal_;
    for (const Placement& placement : partial) {
      const auto attacked = placement.group | placement.diagonals >> diagonal | placement.diagonals >> antidiagonal;
      const Bytes bytes = *reinterpret_cast<const AnyBytes*>(&placement);
      unsigned free = open & ~attacked;
      auto* next = reinterpret_cast<AnyBytes*>(out);
      out += std::popcount(free);
      // How many squares are free cannot be predicted, so a few too many are written. No field carries into the next,
      // so one addition does for all.
      do {
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i, free &= free - 1) *next++ = bytes + queens_[std::countr_zero(free)];
      } while (free != 0);
    }
    return out;
  }

private:
  LineSet open_;
  int diagonal_;
  int antidiagonal_;
  std::array<Bytes, 33> queens_{};  // countr_zero(0) is 32
};

// Turns sets of columns into group numbers and drops the placements that have none. Returns the end.
[[gnu::noinline]] Placement* keepWanted(std::span<Placement> placements, const std::uint16_t* groupOfSet) {
  Placement* out = placements.data();
  for (const Placement& placement : placements) {
    const std::uint16_t group = groupOfSet[placement.group];
    copy(placement, *out);
    out->group = group;
    out += group != unwanted;
  }
  return out;
}

}  // namespace

ClassRows::ClassRows(LineSet set, Parity rowParity, Parity columnParity) : columns(columnParity) {
  assert(std::popcount(set) <= maxClassQueens);
  for (; set != 0; set &= set - 1) rows[count++] = 2 * std::countr_zero(set) + rowParity;
}

Work addPlacements(const BoardLines& board, ClassRows rows, std::span<const ColumnGroup> groups, PlacementList& list) {
  if (groups.empty()) co_return;
  std::vector<std::uint16_t> groupOfSet(std::size_t{1} << board.width(), unwanted);
  for (const ColumnGroup& group : groups) {
    if (group.number >= unwanted) std::abort();
    groupOfSet[group.columns] = group.number;
    list.groups = std::max(list.groups, group.number + 1);
  }
  std::vector<RowFiller> fillers;
  fillers.reserve(rows.count);
  for (int index = 0; index < rows.count; ++index) fillers.emplace_back(board, rows, index);

  // A depth-first search that takes a handful of placements at each step. Level d holds some with d queens.
  constexpr std::size_t handful = 32;
  constexpr std::size_t levelSize = handful * maxWidth;
  const auto storage = std::make_unique_for_overwrite<Placement[]>((rows.count + 1) * levelSize);
  std::array<std::span<Placement>, maxClassQueens + 1> waiting;
  storage[0] = {};
  waiting[0] = {storage.get(), 1};
  for (int level = 0; level >= 0;) {
    std::span<Placement>& here = waiting[level];
    if (here.empty()) {
      --level;
    } else if (level == rows.count) {
      list.placements.insert(list.placements.end(), here.data(), keepWanted(here, groupOfSet.data()));
      here = {};
    } else {
      const std::span<Placement> taken = here.first(std::min(handful, here.size()));
      here = here.subspan(taken.size());
      Placement* next = &storage[(level + 1) * levelSize];
      waiting[level + 1] = {next, fillers[level].extend(taken, next)};
      ++level;
      co_yield 10 * taken.size();
    }
  }
}

}  // namespace nq::count
