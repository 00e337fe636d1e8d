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
  // Boards that are no faulty answers either: the solutions for another N, or the squares tried in one row.
  int strays = 0;
  int lastStray = 0;  // its place in the text

  [[nodiscard]] Form form() const { return dialect.form(); }
  [[nodiscard]] bool looksLikeAnswer() const { return likenessSum >= answerLikeness * boards(); }
  [[nodiscard]] int boards() const { return static_cast<int>(ranges.size()); }
  [[nodiscard]] bool isMostlyRight() const { return 2 * solutions > boards(); }
  [[nodiscard]] bool isRightButForStrays() const {
    return solutions > 0 && strays > 1 && solutions + strays == boards();
  }
};

bool liesWithin(std::span<const Square> queens, int n, int margin) {
  return std::ranges::all_of(
      queens, [&](Square queen) { return isOnBoard({queen.row + margin, queen.column + margin}, n + 2 * margin); });
}

void score(Trial& trial, Collector& found) {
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
    const bool isOneRow = trial.form() == Form::pairs && linesTaken(queens, Line::row) == 1;
    if (!trial.endsInSolution && (isOneRow || (std::ssize(queens) != trial.n && solvesOwnSize(queens)))) {
      ++trial.strays;
      trial.lastStray = found.ranges[board].begin;
    }
    // A lone `[]` is a list of no boards.
    const bool isLone = found.boards.size() == 1 && found.ranges[0].end - found.ranges[0].begin <= 2;
    weight += like * like + (isGrid || (isList && queens.empty() && !isLone) ? leastWeight : 0);
  }
  trial.score = solutionWeight * trial.solutions + std::sqrt(weight);
  trial.ranges = std::move(found.ranges);
}

void collect(std::span<const Token> sample, std::string_view text, Collector& collector) {
  const auto reader = readerFor(text, collector);
  for (const Token& token : sample) reader->take(token);
  reader->finish();
}

Trial tryDialect(const Dialect& dialect, int n, std::span<const Token> sample, std::string_view text,
                 std::optional<int> base) {
  Trial trial{dialect, n};
  if (dialect.form() != Form::lists) {
    Habits habits;
    Collector first(n, dialect, &habits);
    collect(sample, text, first);
    trial.dialect.rowGap = usual(std::move(habits.rowGaps));
  }
  Habits habits;
  Collector found(n, trial.dialect, &habits);
  collect(sample, text, found);
  found.settle(base).finish();
  score(trial, found);
  trial.usualSize = usual(std::move(habits.sizes));
  return trial;
}

// Whether the rival's last board is text that the chosen reading passes over, after that reading's board `board`.
bool addsBoardAfter(const Trial& rival, const Trial& chosen, int board) {
  const Range last = rival.ranges.back();
  const auto overlaps = [&](Range range) { return range.begin < last.end && last.begin < range.end; };
  return last.begin >= chosen.ranges[board].end && std::ranges::none_of(chosen.ranges, overlaps);
}

// Whether right boards come with wrong ones in another form, as from a faulty routine that draws them.
bool contradicts(const Trial& rival, const Trial& chosen, Goal goal, int cutBoards) {
  // Any statistic may be read as digits.
  if (goal == Goal::count || rival.dialect.layout == Layout::digits || !rival.looksLikeAnswer()) return false;
  if (goal == Goal::one) {
    return chosen.endsInSolution && !rival.endsInSolution && addsBoardAfter(rival, chosen, chosen.boards() - 1);
  }
  const bool hasAsMany = 2 * rival.boards() >= chosen.boards() && rival.boards() <= 2 * chosen.boards();
  const bool hasWrongOnes = std::min(rival.boards(), chosen.solutions) - rival.solutions > cutBoards;
  return hasAsMany && chosen.isMostlyRight() && (hasWrongOnes || !rival.isMostlyRight()) &&
         addsBoardAfter(rival, chosen, 0);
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
  std::vector<Dialect> dialects;
  addGridDialects(sample, text, options.marks, dialects);
  addNumberDialects(sample, dialects);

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
  // Each end of a long text is cut off in the middle of a board.
  const int cutBoards = std::ssize(text) > 2 * sampleBytes(options.n) ? 2 : 0;
  for (const Trial* rival : leaders) {
    if (rival == best) continue;
    choice.otherForms.push_back(rival->form());
    if (options.form || choice.refusal || !contradicts(*rival, *best, options.goal, cutBoards)) continue;
    std::swap(choice.otherForms.front(), choice.otherForms.back());
    choice.refusal = Refusal{Refusal::Kind::ambiguousForm, rival->ranges.back().begin};
  }
  if (best != nullptr && options.goal == Goal::all && best->isRightButForStrays()) {
    choice.refusal = Refusal{Refusal::Kind::unknownForm, best->lastStray};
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
