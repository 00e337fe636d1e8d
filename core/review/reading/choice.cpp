#include "review/reading/choice.hpp"

#include <cmath>
#include <cstdlib>

namespace nq::reading {
namespace {

using Layout = Dialect::Layout;

// A solution adds this to the score. Other boards add the square of their likeness, but all together only the root of
// that sum, so that a long trace does not outweigh a short answer.
constexpr double solutionWeight = 5;
// A grid is hard to print by chance, so it adds this whatever its queens are.
constexpr double gridWeight = 1;
// Empty boards have no likeness, but are better than none.
constexpr double leastWeight = 0.001;

// So many rows together are no accident, even if the sample holds only part of their board.
constexpr int largeSize = 50;

// Headings and arrays of flags are less like a solution than this, and the boards of faulty searches more.
constexpr double answerLikeness = 0.3;

constexpr int nanosecondsPerToken = 100;

// What one dialect makes of the sample.
struct Trial {
  Dialect dialect;
  int n = 0;
  int usualSize = 0;
  int mostRows = 0;
  double score = 0;
  double likenessSum = 0;
  int solutions = 0;
  bool endsInSolution = false;
  bool fillsEveryBoard = true;  // with N queens, all on it
  std::vector<Range> ranges{};

  [[nodiscard]] Form form() const { return dialect.form(); }
  [[nodiscard]] bool looksLikeAnswer() const { return likenessSum >= answerLikeness * boards(); }
  [[nodiscard]] int boards() const { return static_cast<int>(ranges.size()); }
  [[nodiscard]] bool isMostlyRight() const { return 2 * solutions > boards(); }
};

bool liesWithin(std::span<const Square> queens, int n, int margin) {
  return std::ranges::all_of(
      queens, [&](Square queen) { return isOnBoard({queen.row + margin, queen.column + margin}, n + 2 * margin); });
}

void score(Trial& trial, const Collector& found) {
  const bool isGrid = trial.dialect.layout == Layout::cells;
  const bool isList = trial.dialect.layout == Layout::list && !trial.dialect.hasBlanks;
  // A few numbers or signs together are no evidence by themselves.
  if (!isGrid && found.mostRows > 0 && found.mostRows < std::min(trial.n - 1, largeSize)) return;
  trial.mostRows = found.mostRows;

  double weight = isGrid ? gridWeight * (found.boards.size() - found.guessedBoards) : 0;
  for (int board = 0; board < found.boards.size(); ++board) {
    const auto queens = found.boards[board];
    const bool isFilled = std::ssize(queens) == trial.n && liesWithin(queens, trial.n, 0);
    // Even a faulty search fills each row, or each column, once. Other pairs are a trace, or no squares at all.
    const bool isTrace = trial.form() == Form::pairs &&
                         std::max(linesTaken(queens, Line::row), linesTaken(queens, Line::column)) < std::ssize(queens);
    const double like = liesWithin(queens, trial.n, 1) && !isTrace ? likeness(queens, trial.n) : 0;
    trial.fillsEveryBoard = trial.fillsEveryBoard && isFilled;
    trial.endsInSolution = isFilled && like == 1;
    trial.solutions += trial.endsInSolution ? 1 : 0;
    trial.likenessSum += like;
    // A lone `[]` is a list of no boards.
    const bool isLone = found.boards.size() == 1 && found.ranges[0].end - found.ranges[0].begin <= 2;
    weight += like * like + (isGrid || (isList && queens.empty() && !isLone) ? leastWeight : 0);
  }
  trial.score = solutionWeight * trial.solutions + std::sqrt(weight);
  trial.ranges = found.ranges;
}

Trial tryDialect(const Dialect& dialect, int n, std::span<const Token> sample, std::string_view text,
                 std::optional<int> base) {
  Trial trial{dialect, n};
  const auto collect = [&](Habits& habits) {
    Collector collector(n, dialect.form(), trial.dialect.rowGap, &habits);
    const auto reader = readerFor(trial.dialect, text, collector);
    for (const Token& token : sample) reader->take(token);
    reader->finish();
    collector.settle(base).finish();
    return collector;
  };
  if (dialect.form() != Form::lists) {
    Habits first;
    collect(first);
    trial.dialect.rowGap = first.rowGaps.usual();
  }
  Habits habits;
  score(trial, collect(habits));
  trial.usualSize = habits.sizes.usual();
  return trial;
}

// Whether the rival's last board is text that the chosen reading passes over, after that reading's board `board`.
bool addsBoardAfter(const Trial& rival, const Trial& chosen, int board) {
  const Range last = rival.ranges.back();
  const auto overlaps = [&](Range range) { return range.begin < last.end && last.begin < range.end; };
  return last.begin >= chosen.ranges[board].end && std::ranges::none_of(chosen.ranges, overlaps);
}

// Whether right boards come with wrong ones in another form, as from a faulty routine that draws them.
bool contradicts(const Trial& rival, const Trial& chosen, Goal goal) {
  // Any statistic may be read as digits.
  if (goal == Goal::count || rival.dialect.layout == Layout::digits || !rival.looksLikeAnswer()) return false;
  if (goal == Goal::one) {
    return chosen.endsInSolution && !rival.endsInSolution && addsBoardAfter(rival, chosen, chosen.boards() - 1);
  }
  const bool hasAsMany = 2 * rival.boards() >= chosen.boards() && rival.boards() <= 2 * chosen.boards();
  return hasAsMany && chosen.isMostlyRight() && !rival.isMostlyRight() && addsBoardAfter(rival, chosen, 0);
}

// The best trial of each form that finds a board, the best first.
std::vector<const Trial*> leadersOf(std::span<const Trial> trials) {
  std::vector<const Trial*> leaders;
  while (true) {
    const Trial* next = nullptr;
    for (const Trial& trial : trials) {
      const bool isNew = std::ranges::count(leaders, trial.form(), &Trial::form) == 0;
      if (isNew && trial.score > (next == nullptr ? 0 : next->score)) next = &trial;
    }
    if (next == nullptr) return leaders;
    leaders.push_back(next);
  }
}

const Trial* bestOf(std::span<const Trial* const> leaders, const Options& options) {
  const Trial* best = nullptr;
  for (const Trial* trial : leaders) {
    if (trial->form() != options.form.value_or(trial->form())) continue;
    // A search for one solution may print its working in one form, and its answer in another.
    if (best == nullptr || (options.goal == Goal::one && !best->endsInSolution && trial->endsInSolution &&
                            addsBoardAfter(*trial, *best, best->boards() - 1))) {
      best = trial;
    }
  }
  return best;
}

// Whether a trial for another N has found that N's boards, rather than faulty ones of the N that was asked for.
bool showsSize(const Trial& trial, int n) {
  if (trial.dialect.layout == Layout::cells) return true;
  // Lists that lack their last queen are one shorter too, but have queens in the last column.
  if (std::abs(trial.n - n) == 1 && !trial.fillsEveryBoard) return false;
  return trial.isMostlyRight() || (trial.boards() > 2 && trial.looksLikeAnswer());
}

}  // namespace

Work choose(std::span<const Token> sample, std::string_view text, Options options, Choice& choice) {
  std::vector<Dialect> dialects = gridDialects(sample, text, options.marks);
  for (const Dialect& dialect : numberDialects(sample)) dialects.push_back(dialect);

  std::vector<Trial> trials;
  for (const Dialect& dialect : dialects) {
    co_yield nanosecondsPerToken* sample.size();
    Trial trial = tryDialect(dialect, options.n, sample, text, options.base);
    // Where a total is wanted, one number is that total, and no board.
    const bool isOneNumber = trial.boards() == 1 && (dialect.layout == Layout::digits || options.n == 1);
    if (options.goal != Goal::count || !isOneNumber) trials.push_back(std::move(trial));
  }

  const std::vector<const Trial*> leaders = leadersOf(trials);
  const Trial* best = bestOf(leaders, options);
  if (best != nullptr) choice.dialect = best->dialect;
  for (const Trial* rival : leaders) {
    if (rival == best) continue;
    const bool isAmbiguous = !options.form && !choice.refusal && contradicts(*rival, *best, options.goal);
    choice.otherForms.insert(isAmbiguous ? choice.otherForms.begin() : choice.otherForms.end(), rival->form());
    if (isAmbiguous) choice.refusal = Refusal{Refusal::Kind::ambiguousForm, rival->ranges.back().begin};
  }
  if (best != nullptr && (best->solutions > 0 || best->usualSize == options.n)) co_return;

  double scoreToBeat = best == nullptr ? 0 : best->score;
  for (const Trial& trial : trials) {
    const int leastSize = best != nullptr && best->mostRows >= largeSize ? largeSize : 4;
    if (trial.usualSize < leastSize || trial.usualSize == options.n) continue;
    co_yield nanosecondsPerToken* sample.size();
    const Trial other = tryDialect(trial.dialect, trial.usualSize, sample, text, options.base);
    if (other.score <= scoreToBeat || !showsSize(other, options.n)) continue;
    scoreToBeat = other.score;
    choice.refusal = Refusal{Refusal::Kind::otherSize, other.ranges.front().begin, other.n};
  }
}

}  // namespace nq::reading
