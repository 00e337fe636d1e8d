#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>

#include "board/random.hpp"
#include "board/square.hpp"
#include "lessons/call_stack.hpp"
#include "lessons/objection.hpp"
#include "lessons/search_tree.hpp"

namespace nq::lessons {

template <class Item>
using ByRow = std::array<Item, maxSize>;

constexpr Mask bitOf(int column) {
  assert(column >= 0 && column < maxSize);
  return Mask{1} << column;
}

// Links name steps by their number, so no method may ever add, drop or reorder a step.
enum class Event {
  start,
  tried,
  place,
  remove,
  solution,
  done,
  deadEnd,
  scan,
  swap,
  swapBack,
  phase,
  pick,
  move,
  restart,
  choose,
  strike,
  wipeOut,
  queue,
  revise,
};

// What a step did. The fields that do not apply to its event keep their defaults.
struct Action {
  Event event = Event::start;
  int row = none;
  int column = none;
  // The second row of a step that concerns two.
  int otherRow = none;
  // The column that a moved queen left.
  int fromColumn = none;
  // What a solution adds to the total.
  std::uint8_t worth = 0;
  bool rejected = false;

  friend bool operator==(const Action&, const Action&) = default;
};

// What the methods have in common: the board, the tallies, and the steps that they can yield.
struct Lesson : CallStack {
  int n = 0;
  // The squares that are neither blocked nor ruled out by a fixed queen.
  ByRow<Mask> open{};
  // The column of each row's fixed queen, or `none`. A search accepts her when it comes to her row.
  ByRow<int> fixed{};
  // The column of each row's queen, or `none`.
  ByRow<int> queen{};
  Random random{0};

  int step = 0;
  int solutions = 0;
  std::uint64_t squaresTried = 0;
  std::uint64_t queensPlaced = 0;
  std::uint64_t checks = 0;
  SearchTree tree;
  Action latest;

  Lesson() {
    fixed.fill(none);
    queen.fill(none);
  }

  void advance() {
    assert(latest.event != Event::done);
    ++step;
    if (!resume()) latest = {Event::done};
  }

  // Where the latest step happened.
  [[nodiscard]] Square square() const { return {latest.row, latest.column}; }
  [[nodiscard]] bool isFilled(int row) const { return queen[row] != none; }
  [[nodiscard]] bool isOpen(int row, int column) const {
    assert(isOnBoard({row, column}, n));
    return (open[row] & bitOf(column)) != 0;
  }

  // Whether a reader sees a row that is still to be filled. One with a fixed queen is not, unless she cannot stand
  // there.
  [[nodiscard]] bool looksEmpty(int row) const { return !isFilled(row) && (fixed[row] == none || open[row] == 0); }
  [[nodiscard]] int firstEmptyRow() const {
    int row = 0;
    while (row < n && !looksEmpty(row)) ++row;
    return row;
  }

  // Counts one elementary check.
  bool check(bool outcome) {
    ++checks;
    return outcome;
  }

  Pause show(const Action& action) {
    latest = action;
    return {};
  }

  Pause tried(int row, int column, bool safe) {
    ++squaresTried;
    if (!safe) tree.reject(column);
    return show({.event = Event::tried, .row = row, .column = column, .rejected = !safe});
  }

  Pause placeQueen(int row, int column) {
    assert(!isFilled(row));
    queen[row] = column;
    ++queensPlaced;
    tree.enter({row, column}, step, solutions);
    return show({Event::place, row, column});
  }

  Pause removeQueen(int row, int column) {
    assert(tree.onPath(tree.depth() - 1) == (Square{row, column}));
    queen[row] = none;
    tree.leave(solutions);
    return show({Event::remove, row, column});
  }

  Pause countSolution(std::uint8_t worth = 1) {
    solutions += worth;
    return show({.event = Event::solution, .worth = worth});
  }

  // A method hides the members below with its own where it differs.

  // Gives a reason of the method's own not to put a queen on a square that no queen attacks.
  [[nodiscard]] static std::optional<Objection> objectTo(Square /*square*/, Move /*next*/) { return std::nullopt; }
  // Whether it looks at the column and the diagonals in turn, not at the earlier queens in turn.
  static constexpr bool testsByLine = false;
  // This many steps take a few milliseconds at most.
  static constexpr int stepsPerSlice = 16384;
};

}  // namespace nq::lessons
