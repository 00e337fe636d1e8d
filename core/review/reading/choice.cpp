#include "review/reading/choice.hpp"

#include <cstdlib>

namespace nq::reading {
namespace {

using Layout = Dialect::Layout;

// What a board adds to the score, beside the square of its likeness. A grid is hard to print by chance, whatever its
// queens; N numbers in a row are not.
constexpr double solutionWeight = 4;
constexpr double gridWeight = 1;
constexpr double numbersWeight = 0.001;

// Headings and arrays of flags are less like a solution than this, and the boards of faulty searches more.
constexpr double answerLikeness = 0.3;

// What one dialect makes of the sample.
struct Trial {
  Dialect dialect;
  int n = 0;
  int usualSize = 0;
  double score = 0;
  double likenessSum = 0;
  int solutions = 0;
  bool endsInSolution = false;
  bool fillsEveryBoard = true;  // with N queens, all on it
  std::vector<Range> ranges{};

  [[nodiscard]] int boards() const { return static_cast<int>(ranges.size()); }
  [[nodiscard]] bool isMostlyRight() const { return 2 * solutions > boards(); }
};

bool liesWithin(std::span<const Square> queens, int n, int margin) {
  return std::ranges::all_of(
      queens, [&](Square queen) { return isOnBoard({queen.row + margin, queen.column + margin}, n + 2 * margin); });
}

void score(Trial& trial, const Collector& found) {
  const Dialect& dialect = trial.dialect;
  if (dialect.layout == Layout::cells) trial.score = gridWeight * (found.boards.size() - found.raggedBoards);
  for (int board = 0; board < found.boards.size(); ++board) {
    const auto queens = found.boards[board];
    const bool isFilled = std::ssize(queens) == trial.n && liesWithin(queens, trial.n, 0);
    const double like = liesWithin(queens, trial.n, 1) ? likeness(queens, trial.n) : 0;
    trial.fillsEveryBoard = trial.fillsEveryBoard && isFilled;
    trial.endsInSolution = isFilled && like == 1;
    trial.solutions += trial.endsInSolution ? 1 : 0;
    trial.likenessSum += like;
    trial.score += like * like + (trial.endsInSolution ? solutionWeight : 0);
    // A lone `[]` is a list of no boards.
    const bool isEmptyList =
        queens.empty() && (found.boards.size() > 1 || found.ranges[board].end - found.ranges[board].begin > 2);
    if (isEmptyList && dialect.form() == Form::lists && !dialect.hasBlanks) trial.score += numbersWeight;
  }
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
  if (rival.dialect.form() == chosen.dialect.form() || rival.likenessSum < answerLikeness * rival.boards())
    return false;
  if (goal == Goal::one) {
    return chosen.endsInSolution && !rival.endsInSolution && addsBoardAfter(rival, chosen, chosen.boards() - 1);
  }
  return chosen.isMostlyRight() && !rival.isMostlyRight() && 2 * rival.boards() >= chosen.boards() &&
         addsBoardAfter(rival, chosen, 0);
}

const Trial* bestOf(std::span<const Trial> trials, const Options& options) {
  const Trial* best = nullptr;
  const auto isAllowed = [&](const Trial& trial) {
    return trial.dialect.form() == options.form.value_or(trial.dialect.form());
  };
  for (const Trial& trial : trials) {
    if (isAllowed(trial) && trial.score > (best == nullptr ? 0 : best->score)) best = &trial;
  }
  if (best == nullptr || options.goal != Goal::one) return best;
  // A search may print its working in one form, and its answer in another.
  for (const Trial& trial : trials) {
    const bool isAnswer = isAllowed(trial) && trial.endsInSolution && addsBoardAfter(trial, *best, best->boards() - 1);
    if (isAnswer && !best->endsInSolution) best = &trial;
  }
  return best;
}

std::vector<Form> formsByScore(std::span<const Trial> trials) {
  std::vector<Form> forms;
  while (true) {
    const Trial* next = nullptr;
    for (const Trial& trial : trials) {
      const bool isNew = std::ranges::count(forms, trial.dialect.form()) == 0;
      if (isNew && trial.score > (next == nullptr ? 0 : next->score)) next = &trial;
    }
    if (next == nullptr) return forms;
    forms.push_back(next->dialect.form());
  }
}

}  // namespace

Work choose(std::span<const Token> sample, std::string_view text, Options options, Choice& choice) {
  std::vector<Dialect> dialects = gridDialects(sample, text, options.marks);
  for (const Dialect& dialect : numberDialects(sample)) dialects.push_back(dialect);

  std::vector<Trial> trials;
  for (const Dialect& dialect : dialects) {
    co_yield 100 * sample.size();
    Trial trial = tryDialect(dialect, options.n, sample, text, options.base);
    // Where a total is wanted, one number is that total, and no board.
    const bool isOneNumber = trial.boards() == 1 && (dialect.layout == Layout::digits || options.n == 1);
    if (options.goal != Goal::count || !isOneNumber) trials.push_back(std::move(trial));
  }

  const Trial* best = bestOf(trials, options);
  choice.otherForms = formsByScore(trials);
  if (best != nullptr) {
    choice.dialect = best->dialect;
    std::erase(choice.otherForms, best->dialect.form());
  }

  if (best == nullptr || !best->isMostlyRight()) {
    double scoreToBeat = best == nullptr ? 0 : best->score;
    for (const Trial& trial : trials) {
      if (trial.usualSize == 0 || trial.usualSize == options.n) continue;
      co_yield 100 * sample.size();
      const Trial other = tryDialect(trial.dialect, trial.usualSize, sample, text, options.base);
      // Lists that lack their last queen have one size too, but are not that size's solutions.
      const bool isNear = std::abs(other.n - options.n) == 1 && other.dialect.layout != Layout::cells;
      const bool isAnswer = other.solutions > 0 || other.dialect.layout == Layout::cells ||
                            (other.boards() > 1 && other.likenessSum >= answerLikeness * other.boards());
      const bool hasOwnAnswer = best != nullptr && best->solutions > 0;
      if (other.score <= scoreToBeat || hasOwnAnswer || !isAnswer || (isNear && !other.fillsEveryBoard)) continue;
      scoreToBeat = other.score;
      choice.refusal = Refusal{.kind = Refusal::Kind::otherSize, .line = other.ranges.front().begin, .size = other.n};
    }
  }

  if (best == nullptr || choice.refusal || options.form) co_return;
  for (const Trial& rival : trials) {
    if (rival.score == 0 || !contradicts(rival, *best, options.goal)) continue;
    std::erase(choice.otherForms, rival.dialect.form());
    choice.otherForms.insert(choice.otherForms.begin(), rival.dialect.form());
    choice.refusal = Refusal{.kind = Refusal::Kind::ambiguousForm, .line = rival.ranges.back().begin};
  }
}

}  // namespace nq::reading
