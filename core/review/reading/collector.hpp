#pragma once

#include <algorithm>
#include <array>

#include "review/reading/reading.hpp"
#include "review/reading/tokens.hpp"

namespace nq::reading {

// How many different lines of that kind the queens stand on.
int linesTaken(std::span<const Square> queens, Line kind);

// From 0 to 1: how near the queens come to one in every row, column and diagonal. Only their distances matter.
double likeness(std::span<const Square> queens, int n);

// Whether the queens solve a board of their own number.
bool solvesOwnSize(std::span<const Square> queens);

// One way to read a text: a layout, and the signs that its reader looks for.
struct Dialect {
  enum class Layout {
    list,        // numbers with one joint between them
    digits,      // `15863724`
    pairs,       // two numbers with one joint between them
    squares,     // `b4`
    cells,       // a sign for every square
    sparseGrid,  // a sign for each queen, whose column is her place in the line
  };
  static constexpr int anyPositiveNumber = -1;
  static constexpr int noQueen = -2;
  static constexpr int mostEmpties = 8;

  Layout layout = Layout::list;
  bool numbered = false;   // the first number of each line is a label
  bool hasBlanks = false;  // a list has `-`, `None` or `null` for an empty row
  int joint = 0;           // what stands between two numbers or cells
  int rowGap = 0;
  int queen = noQueen;
  std::array<int, mostEmpties> empties{};  // the signs of empty squares, and then zeros
  int origin = 0;                          // the place of a sparse grid's first column
  int pitch = 1;                           // and the distance to the next

  [[nodiscard]] Form form() const;
  [[nodiscard]] bool isCell(int sign) const {
    return sign == queen || std::ranges::find(empties, sign) != empties.end();
  }
};

// What the rows of a text are like, whatever N is.
struct Habits {
  std::vector<int> rowGaps;
  std::vector<int> sizes;
};

// Gathers rows into boards, for every reading. A row is a grid's row, a list's entry or a pair. Rows that are no more
// than `rowGap` apart form a group, and a group is one board, or several that were printed with nothing between them.
class Collector {
public:
  Collector(int n, const Dialect& dialect, Habits* habits) : n(n), dialect(dialect), habits_(habits) {}

  // Makes room at once for what a text of this size is likely to hold. Growing in steps takes three times the memory.
  void reserve(int bytes);

  void addRow(long long gap, Range range);
  // To the latest row.
  void addQueen(int column) { addQueen({rows_ - 1, column}); }
  void addQueen(Square queen);
  void addEmptyBoard(Range range);
  void endGroup();
  void noteSize(int size);

  // Turns the printed numbers into squares, and sets `base`. Call it last.
  Work settle(std::optional<int> givenBase);

  // If a limit has been passed.
  [[nodiscard]] std::optional<Refusal> refusalAt(int place) const;

  const int n;
  const Dialect& dialect;
  Boards boards;              // without their lines
  std::vector<Range> ranges;  // of each board
  int guessedBoards = 0;      // cut from a longer group that has no queen, or that N does not divide
  int mostRows = 0;           // in one board
  int base = 0;

private:
  void beginBoard(Range range);
  [[nodiscard]] bool isAnswer(std::span<const Square> queens) const;

  Habits* habits_;
  // Until a group ends, every N of its rows are held as a board.
  int firstOfGroup_ = 0;
  int rows_ = 0;
};

}  // namespace nq::reading
