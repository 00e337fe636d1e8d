#pragma once

#include <array>
#include <vector>

#include "count/split.hpp"

namespace nq::count {

// On an even board, a colour that leaves an edge line empty lives on an odd number of lines, and reflecting those
// keeps every square's colour. The image, its twin, has the same number of pairs, so only one of the two is counted.
// That reflection is mirroredBesideEdge() for the lines of the edge's parity, and mirrored() for the others.
//
// Ranks are those of the white queens' sets, which are alike on all four axes. On other boards no set has a twin.
class Twins {
public:
  Twins(const Split& split, const RankedSets& sets);

  // The lower rank that stands for this one, or else the rank itself.
  [[nodiscard]] int twin(Colour colour, int rank) const { return twin_[colour].empty() ? rank : twin_[colour][rank]; }
  // The rank that the same reflection gives to the set of the other parity.
  [[nodiscard]] int mirror(int rank) const { return mirror_.empty() ? rank : mirror_[rank]; }
  // The reach, widened until it holds the mirror image of each of its sets.
  [[nodiscard]] Reach closed(Reach reach) const;

private:
  std::array<std::vector<int>, 2> twin_;
  std::vector<int> mirror_;
};

}  // namespace nq::count
