#include "review/inspection.hpp"
#include "review/printout.hpp"
#include "wasm/job.hpp"
#include "wasm/outgoing.hpp"

namespace nq::wasm {
namespace {

using reading::Form;
using reading::Goal;
using reading::Marks;
using reading::Refusal;
using review::Inspection;
using review::Printout;
using Crash = Refusal::Crash;
using Kind = Refusal::Kind;

Printout* newPrintout(const Problem& problem, std::string text, Goal goal, bool unique, std::optional<Form> form,
                      std::optional<int> base, std::optional<Marks> marks) {
  return new Printout(problem, std::move(text),
                      {.n = problem.n, .goal = goal, .form = form, .base = base, .marks = marks, .unique = unique});
}

std::optional<Refusal> refusal(const Printout& printout) { return printout.reading().refusal; }
std::optional<Form> form(const Printout& printout) { return printout.reading().form; }
List<Form> otherForms(const Printout& printout) { return toList(printout.reading().otherForms); }
int base(const Printout& printout) { return printout.reading().base; }
std::string total(const Printout& printout) { return printout.reading().total.value_or(reading::Total{}).digits; }
Int32Array skippedLines(const Printout& printout) { return toArray(printout.reading().skippedLines); }
int skippedCount(const Printout& printout) { return printout.reading().skippedCount; }
Int32Array allQueens(const Printout& printout) { return toArray(printout.reading().boards.queens); }
Inspection inspection(const Printout& printout, int number) {
  return review::inspect(printout.problem(), printout.board(number));
}

Int32Array ends(const Printout& printout) {
  std::vector<int> ends;
  for (const reading::Boards::Entry& board : printout.reading().boards.entries) ends.push_back(board.end);
  return toArray(ends);
}

// The first and the last line of each run of lines that became boards.
Int32Array boardLines(const Printout& printout, int mostRuns) {
  std::vector<int> runs;
  for (const reading::Boards::Entry& board : printout.reading().boards.entries) {
    if (runs.empty() || board.firstLine > runs.back() + 1) {
      if (std::ssize(runs) == 2 * std::ptrdiff_t{mostRuns}) break;
      runs.push_back(board.firstLine);
      runs.push_back(board.lastLine);
    }
    runs.back() = board.lastLine;
  }
  return toArray(runs);
}

}  // namespace

EMSCRIPTEN_BINDINGS(printout) {
  emscripten::enum_<Goal>("OutputGoal").value("all", Goal::all).value("one", Goal::one).value("count", Goal::count);
  emscripten::enum_<Form>("OutputForm")
      .value("lists", Form::lists)
      .value("grids", Form::grids)
      .value("pairs", Form::pairs)
      .value("squares", Form::squares);
  emscripten::enum_<Marks>("Marks").value("blocked", Marks::blocked).value("queens", Marks::queens);
  emscripten::enum_<Kind>("RefusalKind")
      .value("ambiguousForm", Kind::ambiguousForm)
      .value("ambiguousTotal", Kind::ambiguousTotal)
      .value("otherSize", Kind::otherSize)
      .value("unknownForm", Kind::unknownForm)
      .value("sourceCode", Kind::sourceCode)
      .value("crash", Kind::crash)
      .value("standIn", Kind::standIn)
      .value("tooManyBytes", Kind::tooManyBytes)
      .value("tooManyBoards", Kind::tooManyBoards)
      .value("tooManyQueens", Kind::tooManyQueens);
  emscripten::enum_<Crash>("CrashKind")
      .value("other", Crash::other)
      .value("indexOutOfRange", Crash::indexOutOfRange)
      .value("endlessRecursion", Crash::endlessRecursion)
      .value("badMemoryAccess", Crash::badMemoryAccess);
  emscripten::register_optional<int>();
  emscripten::register_optional<Form>();
  emscripten::register_optional<Marks>();
  emscripten::register_optional<Refusal>();
  emscripten::register_type<List<Form>>("OutputForm[]");
  emscripten::value_object<Refusal>("Refusal")
      .field("kind", &Refusal::kind)
      .field("line", &Refusal::line)
      .field("size", &Refusal::size)
      .field("crash", &Refusal::crash);
  Outgoing<Inspection>("Inspection")
      .array<&Inspection::queens>("queens")
      .array<&Inspection::offBoard>("offBoard")
      .list<&Inspection::conflicts>("conflicts")
      .field("unfinished", &Inspection::unfinished);
  emscripten::class_<Printout>("Printout")
      .constructor(&newPrintout)
      .function("advance", &advance<Printout>)
      .function("refusal", &refusal)
      .function("size", &Printout::size)
      .function("lineOf", &Printout::lineOf)
      .function("allQueens", &allQueens)
      .function("ends", &ends)
      .function("inspect", &inspection)
      .function("suggestedGoal", &Printout::suggestedGoal)
      .function("form", &form)
      .function("otherForms", &otherForms)
      .function("base", &base)
      .function("total", &total)
      .function("boardLines", &boardLines)
      .function("skippedLines", &skippedLines)
      .function("skippedCount", &skippedCount);
}

}  // namespace nq::wasm
