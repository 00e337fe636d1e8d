#include "count/split.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "count/moments.hpp"

namespace nq::count {
namespace {

int binomial(int all, int chosen) {
  int ways = 1;
  for (int i = 0; i < chosen; ++i) ways = ways * (all - i) / (i + 1);
  return ways;
}

std::vector<LineSet> risingSets(const Axis& axis) {
  std::vector<LineSet> sets;
  LineSet set = 0;
  do {
    if (std::popcount(set) == axis.white) sets.push_back(set);
    set = (set - axis.lines) & axis.lines;
  } while (set != 0);
  return sets;
}

// Keeps each set next to its two mirror images, which is what lets a unit find twins among its own sets.
std::vector<LineSet> setsByReflection(const Axis& axis, bool withComplements) {
  const int size = std::popcount(axis.lines);
  std::vector<LineSet> sets;
  std::vector<std::uint8_t> isListed(axis.lines + 1);
  const auto list = [&](LineSet set) {
    if (std::exchange(isListed[set], 1) == 0) sets.push_back(set);
  };
  for (LineSet set : risingSets(axis)) {
    if (isListed[set] != 0) continue;
    for (int step = 0; step < 2 * size; ++step) {
      list(set);
      if (withComplements) list(set ^ axis.lines);
      set = step % 2 == 0 ? mirrored(set, size) : mirroredBesideEdge(set, size);
    }
  }
  return sets;
}

}  // namespace

int Axis::choices() const { return binomial(std::popcount(lines), white); }

Split::Split(const BoardLines& board, int evenWhite)
    : n_(board.n),
      symmetry_(!board.isEmpty     ? Symmetry::none
                : board.n % 2 == 0 ? Symmetry::evenBoard
                                   : Symmetry::oddBoard) {
  rows[even] = {board.rows[even], evenWhite};
  columns[even] = {board.columns[even], evenWhite};
  // The black queens of the even columns stand in odd rows, and white queens take the other odd rows.
  const int oddWhite = std::popcount(board.rows[odd]) - columns[even].black();
  rows[odd] = {board.rows[odd], oddWhite};
  columns[odd] = {board.columns[odd], oddWhite};
}

std::vector<Split> Split::allOf(const BoardLines& board) {
  std::vector<Split> splits;
  if (board.isHopeless) return splits;
  const int most = std::min(std::popcount(board.rows[even]), std::popcount(board.columns[even]));
  for (int evenWhite = 0; evenWhite <= most; ++evenWhite) {
    const Split split(board, evenWhite);
    if (split.rows[odd].white < 0) continue;
    if (split.symmetry_ == Symmetry::evenBoard && evenWhite < split.rows[even].black()) continue;
    if (split.spareMoment(white) >= 0 && split.spareMoment(black) >= 0) splits.push_back(split);
  }
  return splits;
}

int Split::largestMoment(Colour colour, Parity rowParity) const {
  const Parity columnParity = columnsOf(colour, rowParity);
  const int queens = rows[rowParity].queens(colour);
  return count::largestMoment(n_, rows[rowParity].lines, rowParity, queens) +
         count::largestMoment(n_, columns[columnParity].lines, columnParity, queens);
}

int Split::spareMoment(Colour colour) const {
  return largestMoment(colour, even) + largestMoment(colour, odd) - leastMoment(queens(colour));
}

int Split::setsPerLeader() const {
  return symmetry_ == Symmetry::evenBoard && rows[even].white == rows[even].black() ? 2 : 1;
}

int Split::palindromes() const {
  const int lines = std::popcount(rows[even].lines);
  const bool lacksMiddleLine = lines % 2 == 0 && rows[even].white % 2 == 1;
  return lacksMiddleLine ? 0 : binomial(lines / 2, rows[even].white / 2);
}

int Split::leaders() const {
  const int sets = rows[even].choices();
  return symmetry_ == Symmetry::oddBoard ? (sets + palindromes()) / 2 : sets / setsPerLeader();
}

RankedSets Split::rankedSets() const {
  if (symmetry_ == Symmetry::none)
    return {{risingSets(rows[even]), risingSets(rows[odd])}, {risingSets(columns[even]), risingSets(columns[odd])}};

  const int size = std::popcount(rows[even].lines);
  std::vector<LineSet> evenSets;
  std::vector<LineSet> oddSets;
  if (symmetry_ == Symmetry::evenBoard) {
    evenSets = setsByReflection(rows[even], setsPerLeader() == 2);
    for (const LineSet set : evenSets) oddSets.push_back(mirrored(set, size));
  } else {
    const std::vector<LineSet> sets = risingSets(rows[even]);
    for (const LineSet set : sets)
      if (set == mirrored(set, size)) evenSets.push_back(set);
    for (const LineSet set : sets)
      if (set < mirrored(set, size)) evenSets.push_back(set);
    oddSets = risingSets(rows[odd]);
  }
  return {{evenSets, oddSets}, {evenSets, oddSets}};
}

Reach Split::reach(int leader) const {
  if (symmetry_ == Symmetry::evenBoard) {
    const int sets = (leader + 1) * setsPerLeader();
    return {sets, sets, sets};
  }
  const int evenColumns = symmetry_ == Symmetry::oddBoard ? leader + 1 : columns[even].choices();
  return {rows[odd].choices(), evenColumns, columns[odd].choices()};
}

std::array<Region, 4> Split::regions(int leader, int oddRows) const {
  const Reach limit = reach(leader);
  assert(oddRows < limit.oddRows);
  const Ranks allOdd{0, limit.oddColumns};
  if (symmetry_ == Symmetry::none) return {{{{0, limit.evenColumns}, allOdd, weightDivisor}}};

  if (symmetry_ == Symmetry::evenBoard) {
    const Ranks lower{0, leader * setsPerLeader()};
    const Ranks tied{lower.end, limit.evenColumns};
    const int tiedRows = oddRows < lower.end ? 1 : 2;
    const auto weight = [&](int tiedColumns) { return 8 * weightDivisor / (tiedRows + tiedColumns); };
    return {{{lower, lower, weight(0)}, {lower, tied, weight(1)}, {tied, lower, weight(1)}, {tied, tied, weight(2)}}};
  }

  const int images = leader < palindromes() ? 1 : 2;
  const int lowerPalindromes = std::min(palindromes(), leader);
  return {{{{0, lowerPalindromes}, allOdd, 2 * images * weightDivisor},
           {{lowerPalindromes, leader}, allOdd, 4 * images * weightDivisor},
           {{leader, leader + 1}, allOdd, images * images * weightDivisor}}};
}

}  // namespace nq::count
