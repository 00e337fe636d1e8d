#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/random.hpp"
#include "lessons/call_stack.hpp"
#include "lessons/search_tree.hpp"

namespace nq::lessons {

// Rows and columns count from 1 in lessons, so that the code, its variables and the board agree on the screen.
constexpr int none = 0;
template <class Item>
using ByRow = std::array<Item, maxSize + 1>;

// The lowest bit stands for column 1.
using Mask = std::uint32_t;

// Doubles hold every count exactly, and reach JavaScript as they are.
using Numbers = std::vector<double>;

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
  restart
};

// What the methods have in common: the board, the tallies, and the steps that they can yield.
struct Lesson : CallStack {
  int n = 0;
  // Neither blocked nor ruled out by a fixed queen.
  ByRow<Mask> open{};
  // The column of each row's queen.
  ByRow<int> queen{};
  Random random{0};

  int step = 0;
  int solutions = 0;
  std::uint64_t squaresTried = 0;
  std::uint64_t queensPlaced = 0;
  std::uint64_t checks = 0;
  SearchTree tree;

  struct Latest {
    Event event = Event::start;
    int row = none;
    int column = none;
    // Tried: whether the square is safe. Solution: how many it counts for. Swap: the other row. Move: the old column.
    int detail = 0;
  } latest;

  void advance() {
    ++step;
    if (!resume()) latest = {Event::done};
  }

  [[nodiscard]] bool isOpen(int row, int column) const { return (open[row] >> (column - 1) & 1) != 0; }

  // Counts one elementary check.
  bool check(bool outcome) {
    ++checks;
    return outcome;
  }

  Pause show(Event event, int row = none, int column = none, int detail = 0) {
    latest = {event, row, column, detail};
    return {};
  }

  Pause tried(int row, int column, bool safe) {
    ++squaresTried;
    return show(Event::tried, row, column, safe ? 1 : 0);
  }

  Pause placeQueen(int row, int column) {
    queen[row] = column;
    ++queensPlaced;
    tree.enter(column, step, solutions);
    return show(Event::place, row, column);
  }

  Pause removeQueen(int row, int column) {
    queen[row] = none;
    tree.leave(solutions);
    return show(Event::remove, row, column);
  }

  Pause countSolution(int worth = 1) {
    solutions += worth;
    return show(Event::solution, none, none, worth);
  }

  // A method hides these with its own where it differs.

  // Appends the method's own data structure, for drawing.
  void describe(Numbers& /*numbers*/) const {}
  // Whether it looks at the column and the diagonals in turn, not at the earlier queens in turn.
  static constexpr bool testsByLine = false;
  // No more than a few milliseconds' work.
  static constexpr int stepsPerSlice = 16384;
};

// Out of line, and so not repeated for each number that is appended.
void append(Numbers& numbers, std::initializer_list<double> more);
void append(Numbers& numbers, auto... more) { append(numbers, {static_cast<double>(more)...}); }

}  // namespace nq::lessons
