#include "review/reading/reading.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>

using namespace nq;
using namespace nq::reading;
using Kind = Refusal::Kind;

namespace {

Reading readAll(const std::string& text, const Options& options) {
  Reading result;
  read(text, options, result).finish();
  return result;
}

// Each board as the columns of its rows, with `-` for an empty row and `+` between the queens of a full one.
std::string boardsIn(const std::string& text, const Options& options) {
  const Reading result = readAll(text, options);
  if (result.refusal) return "refused";
  std::string written;
  for (int board = 0; board < result.boards.size(); ++board) {
    if (board > 0) written += ' ';
    for (int row = 0; row < options.n; ++row) {
      std::string columns;
      for (const Square queen : result.boards[board]) {
        if (queen.row == row) columns += (columns.empty() ? "" : "+") + std::to_string(queen.column);
      }
      written += columns.empty() ? "-" : columns;
    }
  }
  return written;
}

std::string totalIn(const std::string& text, const Options& options) {
  const Reading result = readAll(text, options);
  if (result.refusal) return "refused";
  return result.total ? result.total->digits : "none";
}

Refusal refusalOf(const std::string& text, const Options& options) {
  const Reading result = readAll(text, options);
  REQUIRE(result.refusal);
  REQUIRE(result.boards.size() == 0);
  return *result.refusal;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace

TEST_CASE("the reader finds both solutions for N = 4 as programs print them") {
  for (const char* text : {
           "1 3 0 2\r2 0 3 1\r",
           "\uFEFF2,4,1,3\r\n3,1,4,2\r\n",
           "\xC7\xEB\xCA\xE4 n=2 4 1 3\n3 1 4 2",
           "[2 4 1 3 ] [3 1 4 2 ] ",
           "1 3 0 2 2 0 3 1 ",
           "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]",
           "2->4->1->3\n3->1->4->2",
           "No.   1 2 3 4\n1     2 4 1 3\n2     3 1 4 2",
           "Column: 2\nColumn: 4\nColumn: 1\nColumn: 3\n....\nColumn: 3\nColumn: 1\nColumn: 4\nColumn: 2\n....",
           "0-1, 1-3, 2-0, 3-2, .\n0-2, 1-0, 2-3, 3-1, .",
           "[{0: 1, 1: 3, 2: 0, 3: 2}, {0: 2, 1: 0, 2: 3, 3: 1}]",
           "r1c2 r2c4 r3c1 r4c3\nr1c3 r2c1 r3c4 r4c2",
           "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0\n0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0",
           "[array([2., 4.,\n 1., 3.]), array([3., 1.,\n 4., 2.])]",
           "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n\n0 0 1 0\n2 0 0 0\n0 0 0 3\n0 4 0 0",
           "1*11\n111*\n*111\n11*1\n\n11*1\n*111\n111*\n1*11",
           "□♛□■\n■□■♛\n♛■□■\n■□♛□\n\n□■♛■\n♛□■□\n□■□♛\n■♛■□",
           ".\x1b[1;31mQ\x1b[0m..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..",
           ";Q;;\n;;;Q\nQ;;;\n;;Q;\n\n;;Q;\nQ;;;\n;;;Q\n;Q;;",
           "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..",
           "place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\n1 3 0 2\nplace 0 2\nplace 1 0\n2 0 3 1",
       }) {
    CAPTURE(text);
    CHECK(boardsIn(text, {4}) == "1302 2031");
    CHECK(totalIn(text, {4}) == "none");
  }
}

TEST_CASE("faulty boards count as they were printed") {
  CHECK(boardsIn("1 2 3 4\n2 4 1 3\n3 1 4 2", {4}) == "0123 1302 2031");
  CHECK(boardsIn("1 3 0 2\n1 3 0\n2 0 3 4", {4}) == "1302 130- 2034");
  CHECK(boardsIn("[1, 3, 0, 2]\n[1, 3, 0, 32767]", {4}) == "1302 13032767");
  CHECK(boardsIn("[1, 3, -1, 2]\n[1, None, 0, 2]", {4}) == "13-2 1-02");
  CHECK(boardsIn("[[], []]", {4}) == "---- ----");
  CHECK(boardsIn("[[3, 3, 3, 3], [3, 3, 3, 3]]", {4}) == "3333 3333");
  CHECK(boardsIn("[['....', '....', '....', '....'], ['....', '....', '....', '....']]", {4}) == "---- ----");
  CHECK(readAll(repeated("[0, 0, 0, 0, 0, 0, 0, 0]\n", 92), {8}).boards.size() == 92);
  for (const char* list : {"[]\n", "[0, 0, 0, 0, 0]\n", "[-1, -1, -1, -1, -1], ", "4 4 4 4 4\n"}) {
    CAPTURE(list);
    CHECK(readAll(repeated(list, 10), {5}).boards.size() == 10);
  }
  CHECK(boardsIn(". . Q . .\nQ . . . .\n. . . Q .\n. Q . . .\n. . . . .", {5}) == "2031-");
  CHECK(boardsIn(".Q..\n....\n....\n....", {4}) == "1---");
  // The empty squares form a solution.
  CHECK(boardsIn("Q.QQ\nQQQ.\n.QQQ\nQQ.Q", {4}) == "0+2+30+1+21+2+30+1+3");
}

TEST_CASE("a text may hold no board") {
  for (const char* text : {"", "[]", "No solution exists", "place 0 0\nplace 1 2\nplace 1 3\nplace 2 1\nplace 0 1"}) {
    CAPTURE(text);
    const Reading result = readAll(text, {4});
    CHECK(!result.refusal);
    CHECK(!result.form);
    CHECK(!result.total);
  }
}

TEST_CASE("each board has its lines, and the other lines are listed") {
  const Reading result = readAll("Title\n\n.Q..\n...Q\nQ...\n..Q.\n====\n..Q.\nQ...\n...Q\n.Q..\nTotal: 2\nBye", {4});
  REQUIRE(result.boards.size() == 2);
  CHECK(result.boards.entries[0].firstLine == 3);
  CHECK(result.boards.entries[0].lastLine == 6);
  CHECK(result.boards.entries[1].firstLine == 8);
  CHECK(result.total->line == 12);
  CHECK(result.skippedLines == std::vector{1, 7, 13});

  const Reading chatty = readAll(repeated("Thinking\n", 150) + "1 3 0 2", {4});
  CHECK(chatty.skippedLines.size() == maxSkippedLines);
  CHECK(chatty.skippedCount == 150);
}

TEST_CASE("the options override the reader's choices") {
  CHECK(readAll("2 4 1 3", {4}).base == 1);
  CHECK(boardsIn("2 4 1 3", {.n = 4, .base = 0}) == "2413");

  const std::string stars = ".*..\n...*\n*...\n..*.";
  CHECK(boardsIn(stars, {4}) == "1302");
  CHECK(boardsIn(stars, {.n = 4, .marks = Marks::blocked}) != "1302");

  const std::string twoForms = "[1, 3, 0, 2]\nQ...\n..Q.\n...Q\n.Q..";
  const Reading doubtful = readAll(twoForms, {4});
  CHECK(doubtful.refusal->kind == Kind::ambiguousForm);
  CHECK(doubtful.form == Form::lists);
  CHECK(doubtful.otherForms.front() == Form::grids);
  CHECK(boardsIn(twoForms, {.n = 4, .form = Form::lists}) == "1302");
  CHECK(boardsIn(twoForms, {.n = 4, .form = Form::grids}) == "0231");
}

TEST_CASE("a search for one solution may print its working in another form") {
  CHECK(boardsIn(repeated("[0, 2, 3, 1]\n", 200) + ".Q..\n...Q\nQ...\n..Q.", {4, Goal::one}) == "1302");
}

TEST_CASE("the total is told from other numbers") {
  for (const char* text : {
           "92",
           "8\n92",
           "92.0",
           "92\n1.2e-05",
           "Checked 40320 boards\nFound 92",
           "Time: 0.25 s, total: 92",
           "Case 1: 92",
           "partial solutions: [<1 empty item>, 3]\n92",
           "7 40 1\n8 92 3",
           "Enter the number of queens: 92",
           "Enter N (4-20): 92",
           "Found 92 solution(s) in 3 ms",
           "Calls: 2057 Solutions: 92",
           "After 2057 steps, found 92 solutions",
           "Total time: 14\nTotal: 92",
           "Number of solutions for 8 queens is 92\n0.0",
           "The 8x8 board has 92 solutions, 12 unique",
           "N = 7: 40\nN = 8: 92\nN = 9: 352",
           "7 40\n8 92\n9 352",
           "count: 90\ncount: 91\ncount: 92",
           "8皇后问题共有92种解法",
       }) {
    CAPTURE(text);
    CHECK(totalIn(text, {8, Goal::count}) == "92");
  }
  CHECK(totalIn("92 solutions, 12 unique solutions", {.n = 8, .goal = Goal::count, .unique = true}) == "12");
  CHECK(totalIn("Total: 14,200", {12, Goal::count}) == "14200");
  CHECK(totalIn("234907967154122528000", {27, Goal::count}) == "234907967154122528000");
  CHECK(totalIn("For N = 2, 0 solutions", {2}) == "0");
  CHECK(totalIn("1", {1, Goal::count}) == "1");
  CHECK(totalIn("2113", {4, Goal::count}) == "2113");
  CHECK(refusalOf("92\n17", {8, Goal::count}).kind == Kind::ambiguousTotal);

  const std::string boards = "1 3 0 2\n2 0 3 1\n";
  CHECK(totalIn("4\n" + boards, {4}) == "none");
  CHECK(totalIn("All solutions for N = 4:\n" + boards + "Total steps: 60", {4}) == "none");
  CHECK(totalIn("Size? Found 1\n1 3 0 2\nFound 2\n2 0 3 1", {4}) == "none");
  CHECK(totalIn("Found 3 solutions: " + boards, {4}) == "3");
  CHECK(totalIn("(0,1) (1,3) (2,0) (3,2)\nSteps: 4000", {4}) == "none");
  CHECK(totalIn(boards + "4", {4}) == "4");
  CHECK(totalIn(boards + "Total solutions: 4", {4}) == "4");
  CHECK(totalIn(boards + "Total solutions for 4 queens: 5", {4}) == "5");
  for (const char* total : {"No of solutions are:4", "Solutions for 4 queens is 4", "Total for 4 queens: 4"}) {
    CHECK(totalIn(boards + total, {4}) == "4");
  }
  for (const char* title : {"The size is 4\n", "Solutions for 4x4\n", "Solutions for size 4\n"}) {
    CHECK(totalIn(title + boards, {4}) == "none");
  }
}

TEST_CASE("boards of another size are refused with that size") {
  for (const int n : {5, 6, 8}) {
    for (const char* text : {"1 3 0 2\n2 0 3 1", "[['.Q..', '...Q', 'Q...', '..Q.']]", "(0, 1) (1, 3) (2, 0) (3, 2)"}) {
      CAPTURE(n, text);
      const Refusal refusal = refusalOf(text, {n});
      CHECK(refusal.kind == Kind::otherSize);
      CHECK(refusal.size == 4);
    }
  }
  CHECK(refusalOf("0 4 7 5 2 6 1 3\n0 5 7 2 6 3 1 4", {4}).size == 8);
  for (const char* text : {"N = 6: 4 solutions", "There are 4 solutions to the 6-queens problem."}) {
    CHECK(refusalOf(text, {5, Goal::count}).size == 6);
  }
  CHECK(totalIn("Enter N: 10", {5, Goal::count}) == "10");
}

TEST_CASE("right boards beside a trace, or beside the solutions for another N, get no verdict") {
  CHECK(refusalOf("1 3 0 2\n2 0 3 1\n0 2 4 1 3\n0 3 1 4 2", {5}).line == 2);
  const std::string tries = "<2 0>\n<2 1>\n<2 2>\n<2 3>\n\n";
  CHECK(refusalOf(tries + tries + "(0 1)(1 3)(2 0)(3 2)\n\n" + tries + "(0 2)(1 0)(2 3)(3 1)", {4}).kind ==
        Kind::unknownForm);
}

TEST_CASE("one wrong drawing beside right lists gets no verdict") {
  const std::string first =
      "0 2 4 1 3\nQ....\n..Q..\n....Q\n.Q...\n...Q.\n0 3 1 4 2\nQ....\n...Q.\n.Q...\n....Q\n..Q..\n";
  CHECK(refusalOf(first + "1 3 0 2 4\n.Q...\n...Q.\nQ....\n..Q..\n...Q.", {5}).kind == Kind::ambiguousForm);
}

TEST_CASE("what is no answer is refused with its line") {
  using Crash = Refusal::Crash;
  const Refusal crash = refusalOf("1 3 0 2\nTraceback (most recent call last):\n  def f():\nIndexError: list", {4});
  CHECK(crash.kind == Kind::crash);
  CHECK(crash.line == 2);
  CHECK(crash.crash == Crash::indexOutOfRange);
  CHECK(refusalOf("RangeError: Maximum call stack size exceeded", {4}).crash == Crash::endlessRecursion);
  CHECK(refusalOf("Segmentation fault (core dumped)", {4}).crash == Crash::badMemoryAccess);

  for (const char* text :
       {"class Solution:\n    def solveNQueens(self, n):", "class Solution {\n  public int totalNQueens(int n) {",
        "class Solution {\npublic:\n  int totalNQueens(int n) {", "#include <stdio.h>\nint main() {}",
        "var totalNQueens = function(n) {"}) {
    CHECK(refusalOf(text, {4}).kind == Kind::sourceCode);
  }
  for (const char* text : {"[ [Array], [Array] ]", "1 3 0 2\n... 624 more items", "[I@59474f18"}) {
    CHECK(refusalOf(text, {4}).kind == Kind::standIn);
  }
  const Refusal unknown = refusalOf("Result\nQ at the top, Q below her", {4});
  CHECK(unknown.kind == Kind::unknownForm);
  CHECK(unknown.line == 2);
  CHECK(refusalOf("Try 0, 0\nTry 1, 0\nTry 1, 1\nTry 1, 2", {4}).kind == Kind::unknownForm);
  CHECK(refusalOf("1Q2/3Q/Q3/2Q1 w - - 0 1", {4}).kind == Kind::unknownForm);
  CHECK(refusalOf("0 4 7 5", {8}).kind == Kind::unknownForm);
}

TEST_CASE("one large board is read in slices") {
  // The odd columns and then the even ones are a solution where N is a multiple of 6.
  const auto columnOf = [](int row, int n) { return row < n / 2 ? 2 * row + 1 : 2 * (row - n / 2); };
  const auto check = [&](const std::string& text, int n) {
    Reading result;
    int slices = 1;
    for (Work work = read(text, {n, Goal::one}, result); !work.advance();) ++slices;
    CHECK(slices > 10);
    REQUIRE(result.boards.size() == 1);
    std::vector<Square> queens(n);
    for (int row = 0; row < n; ++row) queens[row] = {row, columnOf(row, n)};
    CHECK(result.boards.queens == queens);
  };
  std::string list;
  for (int row = 0; row < 60'000; ++row) list += std::to_string(columnOf(row, 60'000) + 1) + ' ';
  check(list, 60'000);

  std::string grid;
  for (int row = 0; row < 300; ++row) {
    grid += repeated("0 ", columnOf(row, 300)) + "1 " + repeated("0 ", 299 - columnOf(row, 300)) + '\n';
  }
  check(grid, 300);
}

TEST_CASE("a text past a limit is refused") {
  CHECK(refusalOf(std::string(maxBytes + 1, ' '), {4}).kind == Kind::tooManyBytes);
  CHECK(refusalOf(repeated("[]", maxBoards + 1), {4}).kind == Kind::tooManyBoards);
}
