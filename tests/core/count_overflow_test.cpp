#include <sys/wait.h>
#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <csignal>

#include "count/join.hpp"

using namespace nq;
using namespace nq::count;

namespace {

// No board within the limits fills a cell, so this repeats two queens that fit: every pair of copies adds to one cell.
unsigned cellOfCopies(Join& join, int indexed, int matched) {
  const BoardLines board(Problem{8});
  PlacementList list;
  const auto listCopies = [&](ClassRows rows, LineSet column, int copies) {
    const std::array<ColumnGroup, 1> groups{{{column, 0}}};
    list.clear();
    addPlacements(board, rows, groups, list).finish();
    list.placements.resize(copies, Placement(list.placements.at(0)));
  };
  listCopies({0b1, even, even}, 0b1, indexed);
  join.index(list).finish();
  const ClassRows oddRow(0b1, odd, odd);
  listCopies(oddRow, 0b10, matched);
  std::array<Tally, padded(1)> cells{};
  join.match(board, oddRow, list, {cells.data(), padded(1)}).finish();
  return cells[0];
}

template <class Action>
bool aborts(Action action) {
  const pid_t child = fork();
  if (child == 0) {
    std::signal(SIGABRT, SIG_DFL);
    action();
    _exit(0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

}  // namespace

TEST_CASE("A join stops the program rather than let a cell overflow", "[pairs]") {
  const auto join = GENERATE(true, false) ? makeDenseJoin() : makeSparseJoin();
  CHECK(cellOfCopies(*join, 217, 151) == maxTally);
  CHECK(aborts([&] { cellOfCopies(*join, 256, 128); }));
  // These would wrap 16 bits round to a small number.
  CHECK(aborts([&] { cellOfCopies(*join, 256, 256); }));
  CHECK(aborts([&] { cellOfCopies(*join, 65'537, 1); }));
  CHECK(aborts([&] { cellOfCopies(*join, 1, 65'537); }));
}
