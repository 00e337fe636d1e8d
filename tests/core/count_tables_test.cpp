#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "board/random.hpp"
#include "count/colour_tables.hpp"
#include "count_reference.hpp"

using namespace nq;
using namespace nq::count;

namespace {

// Fills one colour's tables as a unit of the batch does, and compares some cells with plain backtracking.
// Returns how many of those were not zero.
int checkCells(const BoardLines& board, const Split& split, Ranks leaders, Colour colour, Join& join, Random& random) {
  const UnitScope unit(board, split, leaders);
  const int firstOddRows = random.below(unit.reach.oddRows);
  ColourTables tables(colour);
  PlacementList list;
  tables.begin(unit, join, list).finish();
  tables.fill(unit, firstOddRows, list).finish();

  const std::uint64_t inverted = colour == white ? 0 : allColumns(board.n);
  int nonzero = 0;
  for (int sample = 0; sample < 12; ++sample) {
    const int leader = leaders.begin + random.below(leaders.size());
    const bool mirrorImage = sample % 2 == 1;
    const int oddRows = mirrorImage ? unit.twins.mirror(firstOddRows) : firstOddRows;
    const int evenColumns = random.below(split.reach(leader).evenColumns);
    const int oddColumns = random.below(split.reach(leader).oddColumns);
    const auto rows =
        reference::lines(unit.sets.rows[even][leader * split.setsPerLeader()], unit.sets.rows[odd][oddRows]);
    const auto columns = reference::lines(unit.sets.columns[even][evenColumns], unit.sets.columns[odd][oddColumns]);
    const unsigned expected = reference::placementsOfColour(colour, rows ^ inverted, columns ^ inverted);
    CAPTURE(board.n, colour, leader, oddRows, evenColumns, oddColumns);
    const int cell =
        colour == white ? evenColumns * unit.side(odd) + oddColumns : oddColumns * unit.side(even) + evenColumns;
    CHECK(tables.table(unit, leader, mirrorImage)[cell] == expected);
    nonzero += expected > 0;
  }
  return nonzero;
}

// `width` leaders of each split whose colours have at most `mostQueens`, ending at leader `end` or at the last.
void checkLargeBoards(int end, int width, int mostQueens) {
  Random random(end);
  for (int n = 23; n <= 26; ++n) {
    const BoardLines board(Problem{n});
    int nonzero = 0;
    for (const Split& split : Split::allOf(board)) {
      if (std::max(split.queens(white), split.queens(black)) > mostQueens) continue;
      const int last = std::min(end, split.leaders());
      for (const Colour colour : {white, black}) {
        const auto join = split.queens(colour) > 12 ? makeSparseJoin() : makeDenseJoin();
        nonzero += checkCells(board, split, {last - width, last}, colour, *join, random);
      }
    }
    CHECK(nonzero >= 15);
  }
}

std::vector<ColumnGroup> someGroups(int queens, std::size_t most) {
  std::vector<ColumnGroup> groups;
  for (LineSet set = 0; set < 1 << 10 && groups.size() < most; ++set)
    if (std::popcount(set) == queens) groups.push_back({set, static_cast<int>(groups.size())});
  return groups;
}

}  // namespace

TEST_CASE("Both joins agree with backtracking, for classes of any size", "[pairs]") {
  const BoardLines board(Problem{20});
  constexpr int rows = 70;
  constexpr int rowLength = padded(11);
  const std::vector<std::pair<LineSet, LineSet>> rowSets{{0, 0b1000100001},
                                                         {0b1000100001, 0},
                                                         {0b1000000001, 0b1111011111},
                                                         {0b1001000101, 0b0110010010},
                                                         {0b1000100001, 0b1101011011},
                                                         {0b1100100101, 0b1010010011},
                                                         {0b1111011011, 0b1000000001}};
  for (const auto& [evenRows, oddRows] : rowSets) {
    const auto evenGroups = someGroups(std::popcount(evenRows), rows);
    const auto oddGroups = someGroups(std::popcount(oddRows), 11);
    std::vector<Tally> expected(rows * rowLength);
    for (const ColumnGroup& evens : evenGroups) {
      for (const ColumnGroup& odds : oddGroups) {
        expected[evens.number * rowLength + odds.number] = reference::placementsOfColour(
            white, reference::lines(evenRows, oddRows), reference::lines(evens.columns, odds.columns));
      }
    }
    CAPTURE(evenRows, oddRows);
    REQUIRE(expected != std::vector<Tally>(expected.size()));

    for (const auto makeJoin : {makeDenseJoin, makeSparseJoin}) {
      const auto join = makeJoin();
      PlacementList list;
      addPlacements(board, {evenRows, even, even}, evenGroups, list).finish();
      join->index(list).finish();
      list.clear();
      addPlacements(board, {oddRows, odd, odd}, oddGroups, list).finish();
      std::vector<Tally> table(expected.size());
      join->match(board, {oddRows, odd, odd}, list, {table.data(), rowLength}).finish();
      CHECK(table == expected);
    }
  }
}

TEST_CASE("Sampled cells of units for N = 23 to 26 agree with backtracking", "[pairs]") { checkLargeBoards(12, 2, 14); }

// Takes a minute or so without sanitizers: core_tests '[widest]'
TEST_CASE("So do cells of the widest tables", "[.][widest]") { checkLargeBoards(10'000, 2, 18); }
