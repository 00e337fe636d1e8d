#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/square.hpp"
#include "board/work.hpp"

// Reads what a program printed, for a known N. docs/reading-output.md describes the method.
namespace nq::reading {

constexpr std::size_t maxBytes = 100'000'000;
constexpr int maxBoards = 1'000'000;
constexpr int maxQueens = 20'000'000;
constexpr int maxSkippedLines = 100;

// What the program was meant to print.
enum class Goal { all, one, count };

// `1 3 0 2`, `.Q..` above three more rows, `(0, 1) (1, 3)`, and `b4 d3`.
enum class Form { lists, grids, pairs, squares };

// What `*`, `X` and their like stand for in a grid that has no other queen.
enum class Marks { blocked, queens };

struct Options {
  int n = 0;
  Goal goal = Goal::all;
  std::optional<Form> form{};
  std::optional<int> base{};
  std::optional<Marks> marks{};
  bool unique = false;  // where the text states both totals, take that of the symmetry classes
};

// Boards in the order printed, with rows and columns from 0. A board may have any number of queens, in any order, and
// they may share a square or stand off the board on any side.
struct Boards {
  struct Entry {
    int end;  // in `queens`
    int firstLine;
    int lastLine;
  };

  std::vector<Square> queens;
  std::vector<Entry> entries;

  [[nodiscard]] int size() const { return static_cast<int>(entries.size()); }
  [[nodiscard]] std::span<const Square> operator[](int board) const {
    return {queens.begin() + (board == 0 ? 0 : entries[board - 1].end), queens.begin() + entries[board].end};
  }
};

// The number of solutions that the text states.
struct Total {
  std::string digits;  // without leading zeros or separators, as it may not fit in 64 bits
  int line = 0;
};

struct Refusal {
  enum class Kind {
    ambiguousForm,   // `form` and the first of `otherForms` explain the text about as well, with different boards
    ambiguousTotal,  // the number on `line` may be the total, but so may `total`
    otherSize,       // the boards all have `size` rows, or the total is said to be for that N
    unknownForm,     // `line` looks like part of a board, but cannot be read as an answer
    sourceCode,
    crash,
    standIn,  // such as `[Array]`, `... 624 more items` or `[I@59474f18`
    tooManyBytes,
    tooManyBoards,
    tooManyQueens,
  };
  enum class Crash { other, indexOutOfRange, endlessRecursion, badMemoryAccess };

  Kind kind;
  int line = 1;
  int size = 0;  // or the limit that was passed
  Crash crash = Crash::other;
};

// Lines count from 1. After a refusal there are no boards.
struct Reading {
  std::optional<Refusal> refusal;
  Boards boards;
  std::optional<Form> form;      // absent if there is no board
  std::vector<Form> otherForms;  // those that also find a board, the likeliest first
  int base = 0;                  // what the printed columns count from
  std::optional<Total> total;
  std::vector<int> skippedLines;  // the first lines that are not blank, and hold neither a board nor the total
  int skippedCount = 0;
};

// The text is UTF-8, in which any other bytes count as letters. It and `result` must outlive the work.
Work read(std::string_view text, Options options, Reading& result);

}  // namespace nq::reading
