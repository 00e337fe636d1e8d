#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "count/join.hpp"
#include "count/slice.hpp"

namespace nq::count {
namespace {

constexpr std::size_t leafSize = Block::bits;

struct Leaf {
  Slice slice;
  std::array<std::uint16_t, leafSize> groups;

  explicit Leaf(std::span<const Placement> placements) : slice(diagonalsOf(placements)) {
    for (std::size_t i = 0; i < placements.size(); ++i) groups[i] = placements[i].group;
  }

  static std::array<Diagonals, leafSize> diagonalsOf(std::span<const Placement> placements) {
    std::array<Diagonals, leafSize> diagonals;
    for (std::size_t i = 0; i < leafSize; ++i)
      diagonals[i] = i < placements.size() ? placements[i].diagonals : Slice::gap;
    return diagonals;
  }
};

// For each byte, the numbers of its set bits. Worked out at the start, which is smaller than storing it.
std::array<Shorts, 256> setBits;

void listSetBits() {
  for (unsigned byte = 0; byte < setBits.size(); ++byte)
    for (unsigned rest = byte, found = 0; rest != 0; rest &= rest - 1) setBits[byte][found++] = std::countr_zero(rest);
}

// The fits between a leaf and a run of placements. Where fits fall cannot be predicted, so nothing branches on them.
class Fits {
public:
  static constexpr std::size_t maxPlacements = 256;

  template <int Parts>
  static void find(Fits& fits, std::span<const Placement> placements, const PartTable& table) {
    std::array<const Block*, Parts> entries;
#pragma GCC unroll 6
    for (int part = 0; part < Parts; ++part) entries[part] = table.entries(part);
    auto* words = reinterpret_cast<AnyBytes*>(fits.words_.data());
    std::uint16_t* pending = fits.pending_.data();
    Shorts firstWord{};
    for (const Placement& placement : placements) {
      Block bits = entries[0][placement.parts[0]];
#pragma GCC unroll 6
      for (int part = 1; part < Parts; ++part) bits = bits & entries[part][placement.parts[part]];
#pragma GCC unroll 4
      for (const Words& vector : bits.vector) *words++ = std::bit_cast<Bytes>(vector);
      const unsigned flags = nonzeroWords(bits);
      const Shorts found = setBits[flags] + firstWord;
      std::memcpy(pending, &found, sizeof found);
      pending += std::popcount(flags);
      firstWord += std::uint16_t{Block::words};
    }
    fits.pendingCount_ = pending - fits.pending_.data();
  }

  // Takes one bit from every pending word, again and again. Returns how many there were.
  [[gnu::noinline]] std::size_t tally(const Placement* placements, const Leaf& leaf, Table table) {
    std::size_t total = 0;
    unsigned seen = 0;
    std::uint16_t* from = pending_.data();
    std::uint16_t* to = again_.data();
    for (std::size_t count = pendingCount_; count > 0; std::swap(from, to)) {
      total += count;
      std::uint16_t* kept = to;
      std::uint32_t* cell = cells_.data();
      for (const unsigned word : std::span(from, count)) {
        const std::uint64_t bits = words_[word];
        const unsigned place = word % Block::words * 64 + std::countr_zero(bits);
        *cell++ = leaf.groups[place] * table.rowLength + placements[word / Block::words].group;
        const std::uint64_t rest = bits & (bits - 1);
        words_[word] = rest;
        *kept = word;
        kept += rest != 0;
      }
      // In a loop of their own, many cache misses overlap.
      for (const std::uint32_t index : std::span(cells_.data(), count)) seen |= ++table.cells[index];
      count = kept - to;
    }
    if (seen > maxTally) std::abort();
    return total;
  }

private:
  alignas(Block) std::array<std::uint64_t, maxPlacements * Block::words> words_;
  std::array<std::uint16_t, maxPlacements * Block::words> pending_;  // indexes of the words that are not zero
  std::array<std::uint16_t, maxPlacements * Block::words> again_;
  std::array<std::uint32_t, maxPlacements * Block::words> cells_;
  std::size_t pendingCount_ = 0;
};

using Usage = std::array<float, 64>;

// The share of the placements that use each diagonal, from a sample.
[[gnu::noinline]] Usage usageOf(std::span<const Placement> placements) {
  constexpr std::size_t samples = 128;
  std::array<int, 64> users{};
  for (std::size_t i = 0; i < samples; ++i)
    for (Diagonals rest = placements[i * (placements.size() / samples)].diagonals; rest != 0; rest &= rest - 1)
      ++users[std::countr_zero(rest)];
  Usage usage;
  for (int diagonal = 0; diagonal < 64; ++diagonal) usage[diagonal] = static_cast<float>(users[diagonal]) / samples;
  return usage;
}

// Returns how many there are.
[[gnu::noinline]] std::size_t moveUsersToFront(std::span<Placement> placements, Diagonals diagonal) {
  Placement* firstOther = placements.data();
  for (Placement& placement : placements) {
    const bool uses = (placement.diagonals & diagonal) != 0;
    Placement held;
    copy(placement, held);
    copy(*firstOther, placement);
    copy(held, *firstOther);
    firstOther += uses;
  }
  return firstOther - placements.data();
}

// Needs room for all of them; returns the end of those kept.
[[gnu::noinline]] Placement* copyAvoiding(std::span<const Placement> placements, Diagonals diagonal, Placement* out) {
  for (const Placement& placement : placements) {
    const bool avoids = (placement.diagonals & diagonal) == 0;
    copy(placement, *out);
    out += avoids;
  }
  return out;
}

// WebAssembly's memory never shrinks, so the old storage goes first, and the new can take its place.
template <class Item>
void clearAndReserve(std::vector<Item>& items, std::size_t size) {
  items.clear();
  if (items.capacity() < size) items = std::vector<Item>();
  items.reserve(size);
}

class SparseJoin final : public Join {
public:
  SparseJoin() { listSetBits(); }

  Work index(PlacementList& list) override {
    nodes_.clear();
    clearAndReserve(leaves_, list.placements.size() / leafSize + 1);
    const Usage overall = list.placements.size() > leafSize ? usageOf(list.placements) : Usage{};

    struct Branch {
      std::span<Placement> placements;
      int depth;
      Diagonals tried;
    };
    std::vector<Branch> stack{{list.placements, 0, 0}};
    while (!stack.empty()) {
      auto [placements, depth, tried] = stack.back();
      stack.pop_back();
      const Diagonals diagonal = bestDiagonal(placements, tried, overall);
      if (diagonal == 0) {
        nodes_.push_back({0, depth, addLeaves(placements)});
      } else {
        // Users that would not fill a leaf stay with the rest, of which nothing is assumed.
        const std::size_t users = moveUsersToFront(placements, diagonal) / leafSize * leafSize;
        stack.push_back({placements.subspan(users), depth, tried | diagonal});
        if (users > 0) {
          nodes_.push_back({diagonal, depth, 0});
          stack.push_back({placements.first(users), depth + 1, tried | diagonal});
        }
      }
      co_yield 3 * placements.size();
    }
  }

  Work match(const BoardLines& board, ClassRows rows, PlacementList& list, Table table) override {
    const int parts = rows.parts() <= 3 ? 3 : rows.parts() == 4 ? 4 : maxParts;
    const auto find = parts == 3 ? Fits::find<3> : parts == 4 ? Fits::find<4> : Fits::find<maxParts>;
    partTable_.prepare(board, rows, parts);

    std::array<std::span<const Placement>, maxDepth + 1> candidates{list.placements};
    const Leaf* leaf = leaves_.data();
    for (const Node& node : nodes_) {
      const std::span<const Placement> here = candidates[node.depth];
      if (node.diagonal != 0) {
        std::vector<Placement>& room = filtered_[node.depth];
        if (room.size() < here.size()) {
          clearAndReserve(room, here.size());
          room.resize(here.size());
        }
        candidates[node.depth + 1] = {room.data(), copyAvoiding(here, node.diagonal, room.data())};
        co_yield here.size();
      }
      for (int i = 0; i < node.leaves; ++i, ++leaf) {
        if (here.empty()) continue;
        partTable_.fill(leaf->slice, Block::vectors);
        std::size_t work = 300;
        for (std::span<const Placement> rest = here; !rest.empty();) {
          const auto run = rest.first(std::min(Fits::maxPlacements, rest.size()));
          rest = rest.subspan(run.size());
          find(fits_, run, partTable_);
          work += 4 * run.size() + 2 * fits_.tally(run.data(), *leaf, table);
          if (work > 100'000 || rest.empty()) co_yield std::exchange(work, 0);
        }
      }
    }
  }

private:
  // A placement has no more diagonals than this to share with others.
  static constexpr int maxDepth = 2 * maxClassQueens;

  // The tree in preorder. A node either opens a branch, one level deeper, whose placements all use its diagonal,
  // or holds leaves.
  struct Node {
    Diagonals diagonal;
    int depth;
    int leaves;
  };

  // The one that rules out most pairs, if the other list is like this one. 0 if none has users enough for a leaf.
  static Diagonals bestDiagonal(std::span<const Placement> placements, Diagonals tried, const Usage& overall) {
    if (placements.size() < leafSize) return 0;
    const Usage usage = usageOf(placements);
    Diagonals best = 0;
    float bestShare = 0;
    for (int diagonal = 0; diagonal < 64; ++diagonal) {
      const float share = usage[diagonal] * overall[diagonal];
      const bool fillsLeaf = usage[diagonal] * static_cast<float>(placements.size()) >= leafSize;
      if ((tried >> diagonal & 1) != 0 || !fillsLeaf || share <= bestShare) continue;
      best = Diagonals{1} << diagonal;
      bestShare = share;
    }
    return best;
  }

  [[gnu::noinline]] int addLeaves(std::span<const Placement> placements) {
    int added = 0;
    for (std::size_t first = 0; first < placements.size(); first += leafSize, ++added)
      leaves_.emplace_back(placements.subspan(first, std::min(leafSize, placements.size() - first)));
    return added;
  }

  std::vector<Node> nodes_;
  std::vector<Leaf> leaves_;
  std::array<std::vector<Placement>, maxDepth> filtered_;
  PartTable partTable_;
  Fits fits_;
};

}  // namespace

std::unique_ptr<Join> makeSparseJoin() { return std::make_unique<SparseJoin>(); }

}  // namespace nq::count
