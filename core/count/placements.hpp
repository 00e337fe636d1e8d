#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/work.hpp"
#include "count/board_lines.hpp"
#include "count/simd.hpp"

namespace nq::count {

constexpr int maxParts = 6;
constexpr int maxClassQueens = 2 * maxParts;

// Queens that do not attack each other, on squares of one class.
struct alignas(16) Placement {
  Diagonals diagonals;
  // The queens two at a time, from the top: the first one's place in a LineSet, plus width() times the second one's.
  std::array<std::uint8_t, maxParts> parts;
  // Placements of a group have the same rows and columns. While one is being built, this is its LineSet of columns.
  std::uint16_t group;
};

// Copies a placement as one vector, where `=` would move two words.
inline void copy(const Placement& from, Placement& to) {
  *reinterpret_cast<AnyBytes*>(&to) = *reinterpret_cast<const AnyBytes*>(&from);
}

// The rows of a placement, and the parity of its columns.
struct ClassRows {
  int count = 0;
  std::array<int, maxClassQueens> rows{};
  Parity columns = even;

  ClassRows(LineSet set, Parity rowParity, Parity columnParity);

  [[nodiscard]] int parts() const { return (count + 1) / 2; }
};

struct PlacementList {
  std::vector<Placement> placements;
  int groups = 0;  // more than any group's number

  void clear() {
    placements.clear();
    groups = 0;
  }
};

struct ColumnGroup {
  LineSet columns = 0;
  int number = 0;
};

// Adds the groups to the list, with all their placements in no particular order. They must outlive the coroutine.
Work addPlacements(const BoardLines& board, ClassRows rows, std::span<const ColumnGroup> groups, PlacementList& list);

}  // namespace nq::count
