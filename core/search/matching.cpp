#include "search/matching.hpp"

namespace nq {

Work findShortage(const OpenLines& open, Shortage& shortage) {
  constexpr int none = -1;
  const int lines = 2 * open.size();
  std::vector<int> partner(lines, none);
  std::size_t work = 0;
  // By the time the columns have their turn the matching is complete, and an unmatched one only yields its set.
  for (int first = 0; first < lines; ++first) {
    if (partner[first] != none) continue;
    Shortage reached{{first}, {}};
    std::vector<int> reachedFrom(lines, none);
    int spare = none;
    for (std::size_t next = 0; next < reached.lines.size() && spare == none; ++next) {
      const int line = reached.lines[next];
      for (const int square : open.squaresOn(line)) {
        const int crossing = open.crossing(line, square);
        if (reachedFrom[crossing] != none) continue;
        reachedFrom[crossing] = line;
        if (partner[crossing] == none) {
          spare = crossing;
          break;
        }
        reached.crossing.push_back(crossing);
        reached.lines.push_back(partner[crossing]);
      }
      work += open.squaresOn(line).size();
    }
    if (spare == none && (shortage.lines.empty() || reached.lines.size() < shortage.lines.size()))
      shortage = std::move(reached);
    while (spare != none) {
      const int line = partner[spare] = reachedFrom[spare];
      spare = std::exchange(partner[line], spare);
    }
    if (work < 300'000) continue;
    work = 0;
    co_await endOfSlice;
  }
}

bool hasMatching(std::span<const ColumnSet> open) {
  const OpenLines lines(open);
  Shortage shortage;
  findShortage(lines, shortage).finish();
  return shortage.lines.empty();
}

}  // namespace nq
