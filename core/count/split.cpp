#include "count/split.hpp"

#include <algorithm>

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

LineSet mirrored(LineSet set, const Axis& axis) {
  const int last = std::popcount(axis.lines) - 1;
  LineSet image = 0;
  for (int i = 0; i <= last; ++i) image |= (set >> i & 1) << (last - i);
  return image;
}

// The largest sum of squares of doubled distances from the board's centre that `count` of the lines can have.
int largestMoment(int n, LineSet lines, Parity parity, int count) {
  int moment = 0;
  for (int distance = n - 1; distance >= 0; distance -= 2) {
    const auto isFree = [&](int line) { return line % 2 == parity && (lines >> line / 2 & 1) != 0; };
    const int available = isFree((n - 1 - distance) / 2) + (distance > 0 && isFree((n - 1 + distance) / 2));
    const int taken = std::min(count, available);
    moment += taken * distance * distance;
    count -= taken;
  }
  return moment;
}

// The queens of one colour need a diagonal and an antidiagonal each, so they cannot all be near the centre.
bool canSpreadOut(int n, const Split& split, bool white) {
  int queens = 0;
  int moment = 0;
  for (const Parity parity : {even, odd}) {
    for (const Axis& axis : {split.rows[parity], split.columns[parity]})
      moment += largestMoment(n, axis.lines, parity, white ? axis.white : axis.black());
    queens += white ? split.rows[parity].white : split.rows[parity].black();
  }
  return 3 * moment >= 4 * queens * (queens * queens - 1);
}

}  // namespace

int Axis::choices() const { return binomial(std::popcount(lines), white); }

Split::Split(const BoardLines& board, int evenWhite)
    : symmetry_(!board.isEmpty     ? Symmetry::none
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
    if (canSpreadOut(board.n, split, true) && canSpreadOut(board.n, split, false)) splits.push_back(split);
  }
  return splits;
}

int Split::setsPerRank() const { return rows[even].white == rows[even].black() ? 2 : 1; }

int Split::palindromes() const {
  const int lines = std::popcount(rows[even].lines);
  const bool lacksMiddleLine = lines % 2 == 0 && rows[even].white % 2 == 1;
  return lacksMiddleLine ? 0 : binomial(lines / 2, rows[even].white / 2);
}

int Split::leaders() const {
  const int sets = rows[even].choices();
  if (symmetry_ == Symmetry::evenBoard) return sets / setsPerRank();
  if (symmetry_ == Symmetry::oddBoard) return (sets + palindromes()) / 2;
  return sets;
}

RankedSets Split::rankedSets() const {
  if (symmetry_ == Symmetry::none)
    return {{risingSets(rows[even]), risingSets(rows[odd])}, {risingSets(columns[even]), risingSets(columns[odd])}};

  const Axis& axis = rows[even];
  std::vector<LineSet> leading = risingSets(axis);
  std::vector<LineSet> evenSets;
  std::vector<LineSet> oddSets;
  if (symmetry_ == Symmetry::evenBoard) {
    leading.resize(leaders());
    for (const LineSet set : leading) {
      evenSets.push_back(set);
      if (setsPerRank() == 2) evenSets.push_back(set ^ axis.lines);
    }
    for (const LineSet set : evenSets) oddSets.push_back(mirrored(set, axis));
  } else {
    for (const LineSet set : leading)
      if (set == mirrored(set, axis)) evenSets.push_back(set);
    for (const LineSet set : leading)
      if (set < mirrored(set, axis)) evenSets.push_back(set);
    leading = evenSets;
    oddSets = risingSets(rows[odd]);
  }
  return {{leading, oddSets}, {evenSets, oddSets}};
}

Reach Split::reach(int leader) const {
  if (symmetry_ == Symmetry::evenBoard) {
    const int sets = (leader + 1) * setsPerRank();
    return {sets, sets, sets};
  }
  const int evenColumns = symmetry_ == Symmetry::oddBoard ? leader + 1 : columns[even].choices();
  return {rows[odd].choices(), evenColumns, columns[odd].choices()};
}

std::array<Region, 4> Split::regions(int leader, int oddRows) const {
  const Reach limit = reach(leader);
  const Ranks allOdd{0, limit.oddColumns};
  if (symmetry_ == Symmetry::none) return {{{{0, limit.evenColumns}, allOdd, weightDivisor}}};

  if (symmetry_ == Symmetry::evenBoard) {
    const Ranks lower{0, leader * setsPerRank()};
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
