#include "review/review.hpp"

#include <algorithm>
#include <utility>

#include "search/counters.hpp"
#include "search/lister.hpp"

namespace nq::review {
namespace {

constexpr std::size_t nanosecondsPerQueen = 100;
constexpr std::size_t nanosecondsPerPlacement = 20;
constexpr std::uint64_t placementsPerPause = 20'000;

std::vector<Square> queensOf(const Solution& solution) {
  std::vector<Square> queens(solution.size());
  for (int row = 0; row < std::ssize(solution); ++row) queens[row] = {row, solution[row]};
  return queens;
}

}  // namespace

Review::Review(const Printout& printout, Assignment assignment)
    : printout_(printout),
      problem_(printout.problem()),
      assignment_(assignment),
      mayBeTransposed_(problem_.isEmpty() && printout.reading().form != reading::Form::lists),
      clueFinder_(problem_.n, printout.reading().form == reading::Form::grids) {
  begin(run());
}

std::uint64_t Review::keyOf(std::span<const Square> solution) const {
  return assignment_.unique ? hashOfClass(solution, problem_.n) : hashOf(solution);
}

void Review::judge(int number) {
  const std::span<const Square> queens = printout_.board(number);
  printed_.add(hashOf(queens));
  if (mayBeTransposed_) transposed_.add(hashOf(queens, Symmetry::diagonal));

  const Inspection board = inspect(problem_, queens);
  clueFinder_.add(board);
  if (board.isSolution()) {
    solutionBoards_.push_back(number);
    solutions_.add(keyOf(queens));
    return;
  }
  std::array<bool, faultCount> faults{};
  for (const Conflict& conflict : board.conflicts) faults[static_cast<int>(conflict.kind)] = true;
  faults[static_cast<int>(Fault::unfinished)] = board.unfinished;
  faults[static_cast<int>(Fault::offBoard)] = !board.offBoard.empty();
  for (int fault = 0; fault < faultCount; ++fault) findings_.boardsWithFault[fault] += faults[fault] ? 1 : 0;
  findings_.conflicts += static_cast<int>(board.conflicts.size());
  if (findings_.invalid++ == 0) findings_.firstInvalid = number;
}

void Review::countSolutions() {
  solutions_.sort();
  findings_.valid = solutions_.different();
  findings_.repeated = solutions_.size() - findings_.valid;
  if (findings_.repeated == 0) return;
  std::vector<bool> seen(solutions_.size());
  for (const int number : solutionBoards_) {
    const int rank = solutions_.rankOf(keyOf(printout_.board(number)));
    if (seen[rank]) {
      findings_.firstRepeated = number;
      return;
    }
    seen[rank] = true;
  }
}

void Review::decide() {
  const std::uint64_t wanted = assignment_.wanted();
  const std::optional<std::uint64_t> total = printout_.total();
  const bool boardsAreRight = std::cmp_equal(findings_.valid, wanted) && findings_.valid == boardsJudged();
  switch (assignment_.goal) {
    case Goal::one:
      findings_.correct = boardsAreRight;
      break;
    case Goal::count:
      // Where there is no solution, programs say so in words.
      findings_.correct =
          total ? total == wanted : wanted == 0 && boardsAreRight && printout_.reading().skippedCount > 0;
      break;
    case Goal::all:
      findings_.correct = boardsAreRight && total.value_or(wanted) == wanted;
      const Goal suggested = printout_.suggestedGoal();
      findings_.meetsSuggestedGoal =
          (suggested == Goal::one && printout_.endsInSolution()) || (suggested == Goal::count && total == wanted);
  }
}

// The list gets no further than the solutions that are present, or eight times that with `unique`.
Work Review::findFirstMissing() {
  Lister lister({searchableSquares(problem_)}, {});
  while (!lister.advance()) {
    const Solution* solution = lister.found();
    if (solution == nullptr) {
      co_await endOfSlice;
    } else if (solutions_.contains(keyOf(queensOf(*solution)))) {
      ++findings_.solutionsBeforeMissing;
      co_yield nanosecondsPerQueen * solution->size();
    } else {
      findings_.firstMissing = *solution;
      co_return;
    }
  }
}

// Compares the `total` or, without one, the boards. Most mistakes soon print a board that the output lacks.
Work Review::tryMistake(Mistake mistake, std::optional<std::uint64_t> total) {
  FaultyProgram program(problem_, mistake);
  const bool stopsAtFirst = assignment_.goal == Goal::one;
  const std::uint64_t boards = total.value_or(boardsJudged());
  std::uint64_t count = 0;
  std::uint64_t sum = 0;
  bool fits = true;
  bool fitsTransposed = mayBeTransposed_;
  while (program.placements() < (stopsAtFirst ? placementsToFirstBoard : placementsPerMistake)) {
    const std::uint64_t before = program.placements();
    const FaultyProgram::State state = program.run(before + placementsPerPause);
    if (state == FaultyProgram::State::printed) {
      if (++count > boards) co_return;
      if (!total) {
        const std::uint64_t hash = hashOf(program.board());
        sum += hash;
        fits = fits && printed_.contains(hash);
        fitsTransposed = fitsTransposed && transposed_.contains(hash);
        if (!fits && !fitsTransposed) co_return;
      }
    }
    if (state == FaultyProgram::State::ended || (stopsAtFirst && count > 0)) {
      const bool sameBoards = (fits && sum == printed_.sum()) || (fitsTransposed && sum == transposed_.sum());
      if (count == boards && (total || sameBoards)) findings_.mistakes.push_back(mistake);
      co_return;
    }
    co_yield nanosecondsPerPlacement*(program.placements() - before + 1);
  }
  if (!stopsAtFirst) findings_.untried.push_back(mistake);
}

Work Review::tryOnePerClass(std::optional<std::uint64_t> total) {
  if (total.value_or(boardsJudged()) != assignment_.classes) co_return;
  if (!total) {
    Fingerprint classes;
    for (const int number : solutionBoards_) {
      classes.add(hashOfClass(printout_.board(number), problem_.n));
      co_yield nanosecondsPerQueen* problem_.n;
    }
    classes.sort();
    if (classes.different() != boardsJudged()) co_return;
  }
  findings_.mistakes.push_back(Mistake::onePerClass);
}

Work Review::nameMistakes() {
  const int boards = boardsJudged();
  // Beside a total that is the answer, a few boards are only examples.
  const bool byTotal = boards == 0 || (assignment_.goal == Goal::count && printout_.total() != std::uint64_t(boards));
  const std::optional<std::uint64_t> total = byTotal ? std::optional(printout_.total().value_or(0)) : std::nullopt;
  const bool isRight =
      total ? total == assignment_.wanted() : findings_.valid == boards && std::cmp_equal(boards, assignment_.wanted());
  // Dozens of bugs print nothing, or 0.
  if (isRight || total == 0U || (byTotal && assignment_.goal == Goal::one) || problem_.n > maxMaskedSize) co_return;

  printed_.sort();
  transposed_.sort();
  for (int number = 0; number < simulatedMistakes; ++number) {
    const auto mistake = static_cast<Mistake>(number);
    if (canBeMade(mistake, problem_.n)) co_await tryMistake(mistake, total);
  }
  // What the shared board holds in the end differs from one program to the next, but it is there once a solution.
  // Backtracking leaves no more than n queens on it.
  const bool isOneBoard = !total && boards > 1 && printed_.different() == 1;
  if (isOneBoard && std::cmp_equal(boards, assignment_.wanted()) && std::ssize(printout_.board(0)) <= problem_.n)
    findings_.mistakes.push_back(Mistake::sharedBoard);
  co_await tryOnePerClass(total);
}

Work Review::run() {
  const std::uint64_t wanted = assignment_.wanted();
  const bool onlyShowsStart = wanted == 0 && printout_.size() == 1 && isStartBoard(problem_, printout_.board(0));
  const int end = onlyShowsStart ? 0 : printout_.size();
  if (assignment_.goal == Goal::one) findings_.answer = end - 1;
  for (int number = std::max(0, findings_.answer); number < end; ++number) {
    judge(number);
    co_yield nanosecondsPerQueen*(printout_.board(number).size() + problem_.n) + problem_.blocked.size();
  }
  countSolutions();
  decide();
  if (findings_.correct) co_return;

  const bool complete = std::cmp_equal(findings_.valid, wanted);
  const bool eachRepeated = complete && wanted > 1 && findings_.repeated > 0 && solutions_.hasEachEquallyOften();
  findings_.clues = clueFinder_.clues(eachRepeated && !assignment_.unique);
  const bool isTotalOnly = end == 0 && printout_.total() > 0U;
  if (assignment_.goal == Goal::all && !complete && !isTotalOnly) co_await findFirstMissing();
  co_await nameMistakes();
}

}  // namespace nq::review
