#pragma once

#include "review/reading/reading.hpp"
#include "review/reading/tally.hpp"
#include "review/reading/tokens.hpp"

namespace nq::reading {

// How many different lines of that kind the queens stand on.
int linesTaken(std::span<const Square> queens, Line kind);

// From 0 to 1: how near the queens come to one in every row, column and diagonal. Only their distances matter.
double likeness(std::span<const Square> queens, int n);

// What the rows of a text are like, whatever N is.
struct Habits {
  Tally rowGaps;
  Tally sizes;
};

// Gathers rows into boards, for every reading. A row is a grid's row, a list's entry or a pair. Rows that are no more
// than `rowGap` apart form a group, and a group is one board, or several that were printed with nothing between them.
class Collector {
public:
  Collector(int n, Form form, int rowGap, Habits* habits) : n_(n), form_(form), rowGap_(rowGap), habits_(habits) {}

  // Makes room at once for what a text of this size is likely to hold. Growing in steps takes three times the memory.
  void reserve(int bytes);

  void addRow(long long gap, Range range);
  // To the latest row. In lists and grids, her own `row` is ignored.
  void addQueen(Square queen);
  void addEmptyBoard(Range range);
  void endGroup();
  void noteSize(int size);

  // Turns the printed numbers into squares, and sets `base`. Call it last.
  Work settle(std::optional<int> givenBase);

  [[nodiscard]] int n() const { return n_; }
  // If a limit has been passed.
  [[nodiscard]] std::optional<Refusal> refusalAt(int place) const;

  Boards boards;              // without their lines
  std::vector<Range> ranges;  // of each board
  int guessedBoards = 0;      // cut from a longer group that has no queen, or that N does not divide
  int mostRows = 0;           // in one board
  int base = 0;

private:
  struct Row {
    Range range;
    int firstQueen;
  };

  [[nodiscard]] int queensBefore(int row) const;
  std::span<Square> queensIn(int firstRow, int endRow);
  [[nodiscard]] bool isAnswer(std::span<const Square> queens, int rows) const;
  void addBoard(int firstRow, int endRow);

  int n_;
  Form form_;
  int rowGap_;
  Habits* habits_;
  std::vector<Row> group_;
};

}  // namespace nq::reading
