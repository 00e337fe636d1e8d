#include "lessons/frame.hpp"
#include "lessons/practice.hpp"
#include "wasm/outgoing.hpp"

namespace nq::wasm {
namespace {

using namespace lessons;

// These are bulk data, so they cross as tables: a typed array for each field.
using FrameTable = std::vector<Frame>;
using TreeTable = std::vector<TreeNode>;

Stepper* createStepper(const Problem& problem, Method method, double seed) {
  return new Stepper(problem, method, static_cast<std::uint64_t>(seed));
}

int step(const Stepper& stepper) { return stepper.lesson().step; }

// Gives the current frame and those after it, up to step `last`.
FrameTable frames(Stepper& stepper, int last) {
  FrameTable table{frameOf(stepper)};
  while (step(stepper) < last && stepper.lesson().latest.event != Event::done) {
    stepper.aim(Goal::step, step(stepper) + 1);
    stepper.advance();
    table.push_back(frameOf(stepper));
  }
  return table;
}

Int32Array boardsOf(const FrameTable& table) {
  std::vector<int> columns;
  for (const Frame& frame : table) columns.insert(columns.end(), frame.columns.begin(), frame.columns.end());
  return toArray(columns);
}

// What every method has besides its frame.
struct Search {
  int callCount = 0;
  std::vector<int> open;
  std::vector<int> attackers;
  std::vector<Square> path;
  TreeTable tree;
  Mask rejectedAtRoot = 0;
  std::vector<int> nodesByDepth;
};

Search search(const Stepper& stepper) {
  const Lesson& lesson = stepper.lesson();
  const SearchTree& tree = lesson.tree;
  std::vector<Square> path(tree.depth());
  for (int level = 0; level < tree.depth(); ++level) path[level] = tree.onPath(level);
  return {lesson.callCount(),
          {lesson.open.begin(), lesson.open.begin() + lesson.n},
          attackersOf(lesson),
          path,
          treeOf(lesson),
          tree.rejectedAtRoot(),
          {tree.nodesByDepth().begin(), tree.nodesByDepth().begin() + lesson.n}};
}

struct Timeline {
  int explored = 0;
  bool complete = false;
  std::vector<int> marks;
};

Timeline timeline(const Stepper& stepper) {
  return {stepper.explored(), stepper.isFullyExplored(), stepper.solutionMarks()};
}

void bindEnums() {
  emscripten::enum_<Method>("Method")
      .value("backtracking", Method::backtracking)
      .value("permutations", Method::permutations)
      .value("attackMatrix", Method::attackMatrix)
      .value("diagonals", Method::diagonals)
      .value("mirror", Method::mirror)
      .value("bitmask", Method::bitmask)
      .value("minConflicts", Method::minConflicts)
      .value("forwardChecking", Method::forwardChecking)
      .value("mrv", Method::mrv)
      .value("arcConsistency", Method::arcConsistency);
  emscripten::enum_<Goal>("Goal")
      .value("step", Goal::step)
      .value("backtrack", Goal::backtrack)
      .value("solution", Goal::solution)
      .value("subtreeEnd", Goal::subtreeEnd)
      .value("move", Goal::move)
      .value("queen", Goal::queen);
  emscripten::enum_<Event>("LessonEvent")
      .value("start", Event::start)
      .value("try", Event::tried)
      .value("place", Event::place)
      .value("remove", Event::remove)
      .value("solution", Event::solution)
      .value("done", Event::done)
      .value("deadEnd", Event::deadEnd)
      .value("scan", Event::scan)
      .value("swap", Event::swap)
      .value("swapBack", Event::swapBack)
      .value("phase", Event::phase)
      .value("pick", Event::pick)
      .value("move", Event::move)
      .value("restart", Event::restart)
      .value("choose", Event::choose)
      .value("strike", Event::strike)
      .value("wipeOut", Event::wipeOut)
      .value("queue", Event::queue)
      .value("revise", Event::revise);
  emscripten::enum_<Reason>("RejectionReason")
      .value("row", Reason::row)
      .value("column", Reason::column)
      .value("diagonal", Reason::diagonal)
      .value("antidiagonal", Reason::antidiagonal)
      .value("blocked", Reason::blocked)
      .value("accepted", Reason::accepted);
}

void bindTables() {
  emscripten::register_type<Float64Array>("Float64Array");
  Outgoing<FrameTable>("FrameTable")
      .column<&Frame::step>("step")
      .column<&Frame::event>("event")
      .column<&Frame::row>("row")
      .column<&Frame::column>("column")
      .column<&Frame::otherRow>("otherRow")
      .column<&Frame::fromColumn>("fromColumn")
      .column<&Frame::worth>("worth")
      .column<&Frame::solutions>("solutions")
      .column<&Frame::squaresTried>("squaresTried")
      .column<&Frame::queensPlaced>("queensPlaced")
      .column<&Frame::checks>("checks")
      .column<&Frame::rejection, &Rejection::reason>("reason")
      .column<&Frame::rejection, &Rejection::queen, &Square::row>("attackerRow")
      .column<&Frame::rejection, &Rejection::queen, &Square::column>("attackerColumn")
      .computed("boards", &boardsOf);
  Outgoing<TreeTable>("TreeTable")
      .column<&TreeNode::depth>("depth")
      .column<&TreeNode::row>("row")
      .column<&TreeNode::column>("column")
      .column<&TreeNode::step>("step")
      .column<&TreeNode::descendants>("descendants")
      .column<&TreeNode::solutions>("solutions")
      .column<&TreeNode::deepest>("deepest")
      .column<&TreeNode::rejected>("rejected")
      .column<&TreeNode::onPath>("onPath");
}

void bindPractice() {
  using Kind = Objection::Kind;
  emscripten::enum_<Kind>("ObjectionKind")
      .value("fixed", Kind::fixed)
      .value("tooSoon", Kind::tooSoon)
      .value("notLatest", Kind::notLatest)
      .value("blocked", Kind::blocked)
      .value("attacked", Kind::attacked)
      .value("attackedByFixed", Kind::attackedByFixed)
      .value("alreadyTried", Kind::alreadyTried)
      .value("laterColumn", Kind::laterColumn)
      .value("laterRow", Kind::laterRow)
      .value("exhausted", Kind::exhausted)
      .value("onlyCounted", Kind::onlyCounted)
      .value("mirrored", Kind::mirrored)
      .value("wipedOut", Kind::wipedOut)
      .value("unsupported", Kind::unsupported)
      .value("allUnsupported", Kind::allUnsupported)
      .value("moreOptions", Kind::moreOptions)
      .value("lowerOnTie", Kind::lowerOnTie);
  emscripten::value_object<Move>("LessonMove").field("square", &Move::square).field("places", &Move::places);
  emscripten::value_object<Objection>("Objection")
      .field("kind", &Objection::kind)
      .field("row", &Objection::row)
      .field("column", &Objection::column)
      .field("queen", &Objection::queen);
  emscripten::register_optional<Objection>();
}

}  // namespace

EMSCRIPTEN_BINDINGS(lessons) {
  bindEnums();
  bindTables();
  bindPractice();
  Outgoing<Search>("LessonSearch")
      .field("callCount", &Search::callCount)
      .array<&Search::open>("open")
      .array<&Search::attackers>("attackers")
      .list<&Search::path>("path")
      .field("tree", &Search::tree)
      .field("rejectedAtRoot", &Search::rejectedAtRoot)
      .array<&Search::nodesByDepth>("nodesByDepth");
  Outgoing<Timeline>("Timeline")
      .field("explored", &Timeline::explored)
      .field("complete", &Timeline::complete)
      .array<&Timeline::marks>("marks");
  emscripten::class_<Stepper>("Stepper")
      .constructor(&createStepper, emscripten::allow_raw_pointers())
      .function("aim", &Stepper::aim)
      .function("aimAtSolution", &Stepper::aimAtSolution)
      .function("advance", &Stepper::advance)
      .function("step", &step)
      .function("frames", &frames)
      .function("search", &search)
      .function("timeline", &timeline)
      .function("objectionTo", &objectionTo);
}

}  // namespace nq::wasm
