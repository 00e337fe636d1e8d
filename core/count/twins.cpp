#include "count/twins.hpp"

#include <algorithm>

namespace nq::count {

Twins::Twins(const Split& split, const RankedSets& sets) {
  if (!split.isOfEmptyEvenBoard()) return;
  const std::vector<LineSet>& ranked = sets.rows[even];
  const int count = static_cast<int>(ranked.size());
  const int size = std::popcount(split.rows[even].lines);
  std::vector<int> rankOf(std::size_t{1} << size);
  for (int rank = 0; rank < count; ++rank) rankOf[ranked[rank]] = rank;

  mirror_ = twin_[white] = twin_[black] = std::vector<int>(count);
  for (int rank = 0; rank < count; ++rank) {
    const LineSet set = ranked[rank];
    const Colour withoutEdge = (set & 1) == 0 ? white : black;
    mirror_[rank] = rankOf[mirrored(set, size)];
    twin_[white][rank] = twin_[black][rank] = rank;
    twin_[withoutEdge][rank] = std::min(rank, rankOf[mirroredBesideEdge(set, size)]);
  }
}

Reach Twins::closed(Reach reach) const {
  if (mirror_.empty()) return reach;
  int ranks = reach.evenColumns;
  for (int rank = 0; rank < ranks; ++rank) ranks = std::max(ranks, mirror_[rank] + 1);
  return {ranks, ranks, ranks};
}

}  // namespace nq::count
