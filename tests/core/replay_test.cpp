#include "replay/replay.hpp"

#include <catch2/catch_test_macros.hpp>

#include <numeric>
#include <string>

#include "reference.hpp"

using namespace nq;
using namespace nq::replay;
using lessons::Event;
using lessons::Reason;

namespace {

struct Replayed : Replay {
  Replayed(const Problem& problem, const std::string& text, std::size_t mostMoves = 1'000'000)
      : Replay(problem, text, std::nullopt, mostMoves) {
    while (!advance()) continue;
  }

  const Verdict& verdict() { return judge().verdict(); }
  Fault fault() { return verdict().fault.value_or(Fault{}); }
};

// A right program, which tries each row's columns in a new random order.
struct Program {
  Problem problem;
  Random& random;
  int base = 0;
  bool printsFixed = false;
  bool printsColumnFirst = false;
  std::vector<Square> moves{};

  void search(Solution& above) {
    const int row = static_cast<int>(above.size());
    if (row == problem.n) return;
    std::vector<int> columns(problem.n);
    std::iota(columns.begin(), columns.end(), 0);
    random.shuffle(std::span(columns));
    for (const int column : columns) {
      if (!reference::mayStand(problem, above, column)) continue;
      if (printsFixed || std::ranges::count(problem.queens, Square{row, column}) == 0) moves.push_back({row, column});
      above.push_back(column);
      search(above);
      above.pop_back();
    }
  }

  [[nodiscard]] std::string output() const {
    std::string text;
    for (Square move : moves) {
      if (printsColumnFirst) std::swap(move.row, move.column);
      text += "place " + std::to_string(move.row + base) + " " + std::to_string(move.column + base) + "\n";
    }
    return text;
  }
};

Program randomProgram(const Problem& problem, Random& random) {
  Program program{problem, random, random.below(2), random.below(2) == 0};
  Solution above;
  program.search(above);
  return program;
}

}  // namespace

TEST_CASE("A move is found among a prompt and signs, but not in a sentence", "[replay]") {
  for (const char* text :
       {"place 2 13", "place 2 13\r", "  Place: 2, 13", "('place', 2, 13)", "Queens to place: place 2 13"}) {
    const PrintedMove move = moveOn(text, 7).value_or(PrintedMove{});
    CHECK(std::array{move.line, move.first, move.second} == std::array{7, 2, 13});
  }
  CHECK(moveOn("place 0 -1", 1).value_or(PrintedMove{}).second == -1);
  CHECK(moveOn("place 0 99999999999999999999", 1).value_or(PrintedMove{}).second > 1000);
  for (const char* text : {"", "place", "place 8 queens", "Cannot place 2 3", "replace 2 3", "placed 2 3",
                           "place 1 2 3", "print(\"place\", row, column)"})
    CHECK_FALSE(moveOn(text, 1));
}

TEST_CASE("A right search in any column order never raises an alarm", "[replay]") {
  Random random(11);
  for (int round = 0; round < 600; ++round) {
    Problem problem = round % 3 == 0 ? Problem{1 + random.below(7)} : reference::randomProblem(random, 7);
    Program program = randomProgram(problem, random);
    program.printsColumnFirst = round % 4 == 0;
    if (program.moves.empty()) continue;
    // Every fifth program fills columns, which is to search the transposed board by rows.
    for (auto* squares : {&problem.queens, &problem.blocked}) {
      for (Square& square : *squares)
        if (round % 5 == 0) std::swap(square.row, square.column);
    }
    Replayed replay(problem, program.output());
    INFO("round " << round);
    REQUIRE_FALSE(replay.verdict().fault);
    REQUIRE_FALSE(replay.verdict().stopped);
    REQUIRE(replay.verdict().solutions == std::ssize(reference::solutions(problem)));
  }
}

TEST_CASE("Any branch that is left out is found, as the square at its top", "[replay]") {
  Random random(12);
  for (int round = 0; round < 200; ++round) {
    const Problem problem{6 + random.below(2)};
    Program program = randomProgram(problem, random);
    std::vector<Square>& moves = program.moves;
    const auto top = moves.begin() + random.below(static_cast<int>(moves.size()));
    const Square lost = *top;
    moves.erase(top, std::find_if(top + 1, moves.end(), [&](Square move) { return move.row <= lost.row; }));
    Replayed replay(problem, program.output());
    // A search may end on a solution.
    if (replay.verdict().stopped) continue;
    REQUIRE(replay.fault().kind == FaultKind::skipped);
    REQUIRE(replay.fault().square == lost);
  }
}

TEST_CASE("Each kind of wrong move is found, with its line", "[replay]") {
  const auto check = [](const char* text, FaultKind kind, int line, Square square) {
    const Fault fault = Replayed({4}, text).fault();
    CHECK(fault.kind == kind);
    CHECK(fault.line == line);
    CHECK(fault.square == square);
  };
  check("Queens\nplace 0 0\n\nplace 1 1", FaultKind::attacked, 4, {1, 1});
  check("place 1 1\nplace 2 3\nplace 1 2", FaultKind::skipped, 3, {1, 3});
  check("place 0 0\nplace 1 4", FaultKind::offBoard, 2, {1, 4});
  check("place 0 0\nplace 1 2\nplace 1 2", FaultKind::repeated, 3, {1, 2});
  check("place 0 0\nplace 2 1", FaultKind::outOfOrder, 2, {2, 1});
}

TEST_CASE("A move against the givens is blamed, even if its harm shows later", "[replay]") {
  CHECK(Replayed({4, {}, {{0, 0}}}, "place 0 0").fault().rejection.reason == Reason::blocked);
  const Fault fault = Replayed({6, {{3, 0}}}, "place 0 0\nplace 1 2\nplace 2 4\nplace 3 1").fault();
  CHECK(fault.cause == Cause::givens);
  CHECK(fault.line == 1);
  CHECK(fault.rejection == lessons::Rejection{Reason::column, {3, 0}});
}

TEST_CASE("The moves can be stepped through both ways, past a fault too", "[replay]") {
  Random random(13);
  Program program = randomProgram({9}, random);
  // This is on the first queen's column.
  program.moves.insert(program.moves.begin() + 1, {1, program.moves.front().column});
  Replayed replay({9}, program.output());
  lessons::Stepper& stepper = replay.judge().stepper();
  CHECK(stepper.lesson().solutions == 352);  // OEIS A000170
  CHECK(stepper.explored() == 2 * std::ssize(program.moves) + 352 + 1);
  for (const int step : {16'500, 16'384, replay.fault().step}) {
    stepper.aim(lessons::Goal::step, step);
    while (!stepper.advance()) continue;
    CHECK(stepper.lesson().step == step);
  }
  CHECK(stepper.lesson().latest.event == Event::place);
  CHECK(stepper.lesson().square() == program.moves[1]);
  CHECK(replay.judge().search().line == 2);
}

TEST_CASE("A search that takes every square of the largest board fits the tree", "[replay]") {
  std::string text;
  for (int row = 0; row < lessons::maxSize; ++row) {
    for (int column = 0; column < lessons::maxSize; ++column)
      text += "place " + std::to_string(row) + " " + std::to_string(column) + "\n";
  }
  CHECK(Replayed({lessons::maxSize}, text).judge().search().isOver());
  CHECK_FALSE(Replayed({lessons::maxSize + 1}, text).isJudged());
  CHECK(Replayed({lessons::maxSize}, text, 10).moveCount() == 11);
}
