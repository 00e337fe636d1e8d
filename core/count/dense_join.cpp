#include <algorithm>
#include <cstdlib>
#include <vector>

#include "count/join.hpp"
#include "count/slice.hpp"

namespace nq::count {
namespace {

constexpr int lanes = 16;

struct Group {
  std::uint32_t number = 0;
  std::uint32_t size = 0;
  std::uint32_t start = 0;
};

// A list's placements, group after group. Lanes side by side then need little padding, and loops of the same length
// follow one another, which the processor predicts.
struct SortedGroups {
  std::vector<Group> groups;             // largest first, without empty ones
  std::vector<std::uint32_t> nextPlace;  // by group number: where its next placement goes
  explicit SortedGroups(const PlacementList& list) : nextPlace(list.groups) {
    std::vector<std::uint32_t> sizes(nextPlace.size());
    std::uint32_t largest = 0;
    for (const Placement& placement : list.placements) largest = std::max(largest, ++sizes[placement.group]);

    // A counting sort.
    std::vector<std::uint32_t> nextRank(largest + 1);
    for (const std::uint32_t size : sizes) ++nextRank[size];
    std::uint32_t ranks = 0;
    for (std::uint32_t size = largest; size > 0; --size) ranks += std::exchange(nextRank[size], ranks);
    std::vector<std::uint32_t> order(ranks);
    for (std::uint32_t group = 0; group < sizes.size(); ++group)
      if (sizes[group] > 0) order[nextRank[sizes[group]]++] = group;

    groups.resize(ranks);
    std::uint32_t places = 0;
    for (std::uint32_t rank = 0; rank < ranks; ++rank) {
      const std::uint32_t group = order[rank];
      groups[rank] = {group, sizes[group], places};
      nextPlace[group] = places;
      places += sizes[group];
    }
  }
};

// For one matched group, its fits with the indexed group in each lane.
struct LaneTallies {
  std::array<Shorts, 2> halves{};

  [[gnu::always_inline]] void add(Bytes fits, int times) {
    auto& [low, high] = halves;
    low += lowHalf(fits) * static_cast<Tally>(times);
    high += highHalf(fits) * static_cast<Tally>(times);
    if (any(std::bit_cast<Words>((low | high) & Tally{maxTally + 1}))) std::abort();
  }
};

// A full adder for each bit: adds a and b to the plane, and returns the carry.
Words addTo(Words& plane, Words a, Words b) {
  const Words odd = plane ^ a;
  const Words carry = (plane & a) | (odd & b);
  plane = odd ^ b;
  return carry;
}

// The kernel. `entries` has the table entries of each matched placement, group after group. Each bit of the planes
// ones, twos and fours is a binary counter of its own, so that bits need counting only at the end of a group.
template <int Parts, int Vectors>
void tallyFits(std::span<const Group> groups, const Block* const* entries, LaneTallies* tallies) {
  for (const Group& group : groups) {
    Words ones{};
    Words twos{};
    Words fours{};
    const Block* const* end = entries + group.size * Parts;
    do {
      Block fits = *entries[0];
#pragma GCC unroll 6
      for (int part = 1; part < Parts; ++part) fits = fits & *entries[part];
      const auto vector = [&](int v) { return v < Vectors ? fits.vector[v] : Words{}; };
      const Words low = addTo(ones, vector(0), vector(1));
      const Words high = addTo(ones, vector(2), vector(3));
      const Words eights = addTo(fours, addTo(twos, low, high), Words{});
      if (any(eights)) [[unlikely]]
        tallies[group.number].add(bitsPerByte(eights), 8);
      entries += Parts;
    } while (entries != end);
    Bytes sum = bitsPerByte(fours);
    sum += sum + bitsPerByte(twos);
    sum += sum + bitsPerByte(ones);
    tallies[group.number].add(sum, 1);
  }
}

using Kernel = void (*)(std::span<const Group>, const Block* const*, LaneTallies*);
template <int Parts>
constexpr std::array<Kernel, Block::vectors> kernelsByDepth{tallyFits<Parts, 1>, tallyFits<Parts, 2>,
                                                            tallyFits<Parts, 3>, tallyFits<Parts, 4>};

class DenseJoin final : public Join {
public:
  Work index(PlacementList& list) override {
    SortedGroups sorted(list);
    std::vector<Diagonals> diagonals(list.placements.size());
    for (const Placement& placement : list.placements)
      diagonals[sorted.nextPlace[placement.group]++] = placement.diagonals;
    co_yield 5 * list.placements.size();

    tiles_.clear();
    strips_.clear();
    for (std::span<const Group> rest = sorted.groups; !rest.empty();) {
      const std::span<const Group> groups = rest.first(std::min<std::size_t>(lanes, rest.size()));
      rest = rest.subspan(groups.size());
      addTile(groups, diagonals);
      co_yield 3 * lanes* groups[0].size;
    }
  }

  Work match(const BoardLines& board, ClassRows rows, PlacementList& list, Table table) override {
    const int parts = rows.parts() <= 2 ? 2 : rows.parts() == 3 ? 3 : maxParts;
    const auto& kernels = parts == 2 ? kernelsByDepth<2> : parts == 3 ? kernelsByDepth<3> : kernelsByDepth<maxParts>;
    partTable_.prepare(board, rows, parts);
    SortedGroups sorted(list);
    listEntries(list, sorted, parts);
    co_yield 5 * list.placements.size();

    std::vector<LaneTallies> tallies(padded(list.groups));
    const Strip* strip = strips_.data();
    for (const Tile& tile : tiles_) {
      for (int i = 0; i < tile.strips; ++i, ++strip) {
        partTable_.fill(strip->slice, strip->vectors);
        kernels[strip->vectors - 1](sorted.groups, entries_.data(), tallies.data());
        co_yield 300 + list.placements.size() * strip->vectors;
      }
      moveToTable(tile, tallies, table);
    }
  }

private:
  // Up to 16 indexed groups side by side, each in one byte of every vector.
  struct Tile {
    int groups = 0;
    int strips = 0;
    std::array<std::uint32_t, lanes> numbers{};
  };

  // The next 8 × vectors placements of each group of a tile.
  struct Strip {
    Slice slice;
    int vectors;

    Strip(const std::array<Diagonals, Block::bits>& placements, int vectors) : slice(placements), vectors(vectors) {}
  };

  [[gnu::noinline]] void addTile(std::span<const Group> groups, std::span<const Diagonals> diagonals) {
    Tile tile{static_cast<int>(groups.size())};
    for (int lane = 0; lane < tile.groups; ++lane) tile.numbers[lane] = groups[lane].number;
    const int depth = static_cast<int>(groups[0].size + 7) / 8;
    tile.strips = (depth + Block::vectors - 1) / Block::vectors;
    for (int strip = 0; strip < tile.strips; ++strip) {
      const std::uint32_t begin = depth * strip / tile.strips;
      const std::uint32_t end = depth * (strip + 1) / tile.strips;
      std::array<Diagonals, Block::bits> bits;
      bits.fill(Slice::gap);
      for (int lane = 0; lane < tile.groups; ++lane)
        for (std::uint32_t i = 8 * begin; i < std::min(8 * end, groups[lane].size); ++i)
          bits[128 * (i / 8 - begin) + 8 * lane + i % 8] = diagonals[groups[lane].start + i];
      strips_.emplace_back(bits, end - begin);
    }
    tiles_.push_back(tile);
  }

  [[gnu::noinline]] void listEntries(const PlacementList& list, SortedGroups& sorted, int parts) {
    entries_.resize(list.placements.size() * parts);
    std::array<const Block*, maxParts> firstEntries;
    for (int part = 0; part < parts; ++part) firstEntries[part] = partTable_.entries(part);
    for (const Placement& placement : list.placements) {
      const Block** out = &entries_[sorted.nextPlace[placement.group]++ * parts];
      for (int part = 0; part < parts; ++part) out[part] = firstEntries[part] + placement.parts[part];
    }
  }

  [[gnu::noinline]] static void moveToTable(const Tile& tile, std::span<LaneTallies> tallies, Table table) {
    std::array<Tally*, lanes> rows;
    for (int lane = 0; lane < lanes; ++lane) rows[lane] = table.cells + tile.numbers[lane] * table.rowLength;
    for (std::size_t first = 0; first < tallies.size(); first += shortsPerVector) {
      for (int half = 0; half < 2; ++half) {
        ShortSquare square;
#pragma GCC unroll 8
        for (int i = 0; i < shortsPerVector; ++i) square[i] = std::exchange(tallies[first + i].halves[half], Shorts{});
        square = transposed(square);
#pragma GCC unroll 8
        for (int i = 0; i < shortsPerVector; ++i)
          if (const int lane = half * shortsPerVector + i; lane < tile.groups) store(rows[lane] + first, square[i]);
      }
    }
  }

  std::vector<Tile> tiles_;
  std::vector<Strip> strips_;
  PartTable partTable_;
  std::vector<const Block*> entries_;
};

}  // namespace

std::unique_ptr<Join> makeDenseJoin() { return std::make_unique<DenseJoin>(); }

}  // namespace nq::count
