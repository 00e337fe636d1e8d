#include "review/review.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "board/symmetry.hpp"
#include "search/counters.hpp"
#include "search/lister.hpp"

namespace nq::review {
namespace {

constexpr std::size_t nanosecondsPerQueen = 200;
constexpr std::size_t nanosecondsPerPlacement = 20;
constexpr std::uint64_t placementsPerPause = 20'000;
constexpr std::size_t allConflicts = SIZE_MAX;

Solution firstOfClass(const Solution& solution) {
  Solution first = solution;
  for (const Symmetry symmetry : allSymmetries) first = std::min(first, imageOf(solution, symmetry));
  return first;
}

std::vector<Conflict> conflictsOf(const Problem& problem, std::span<const Square> queens) {
  std::vector<Conflict> conflicts = conflictsAmong(problem.n, queens, problem.blocked, allConflicts);
  for (const Square fixed : problem.queens) {
    if (std::ranges::find(queens, fixed) == queens.end())
      conflicts.push_back({Conflict::Kind::missingQueen, fixed, fixed});
  }
  return conflicts;
}

}  // namespace

Review::Review(Assignment assignment, Output output, std::optional<std::uint64_t> total)
    : assignment_(std::move(assignment)), output_(std::move(output)), total_(total) {
  output_.drawn &= assignment_.problem.isEmpty();
  begin(run());
}

Solution Review::keyOf(Solution solution) const {
  return assignment_.unique ? firstOfClass(solution) : std::move(solution);
}

void Review::judge(int number, std::span<const Square> queens) {
  printed_.add(Fingerprint::hashOf(queens, false));
  if (output_.drawn) transposed_.add(Fingerprint::hashOf(queens, true));

  std::vector<Conflict> conflicts = conflictsOf(assignment_.problem, queens);
  std::bitset<faultCount> faults;
  for (const Conflict& conflict : conflicts) faults[static_cast<int>(conflict.kind)] = true;
  if (std::ranges::binary_search(output_.offBoard, number)) {
    faults[static_cast<int>(Fault::offBoard)] = true;
  } else if (std::ssize(queens) < assignment_.problem.n) {
    faults[static_cast<int>(Fault::unfinished)] = true;
  }

  if (faults.any()) {
    for (int fault = 0; fault < faultCount; ++fault) findings_.boardsWithFault[fault] += faults[fault] ? 1 : 0;
    if (findings_.invalid++ > 0) return;
    findings_.firstInvalid = number;
    findings_.conflicts = std::move(conflicts);
    return;
  }
  Solution solution(queens.size());
  for (const auto [row, column] : queens) solution[row] = column;
  // Most programs print in order, and then the hint spares a search.
  present_.insert(present_.end(), keyOf(std::move(solution)));
  if (std::ssize(present_) > findings_.valid) {
    ++findings_.valid;
  } else if (findings_.repeated++ == 0) {
    findings_.firstRepeated = number;
  }
}

// The list gets no further than the solutions that are present, or eight times that with `unique`.
Work Review::findFirstMissing() {
  Lister lister({searchableSquares(assignment_.problem)}, {});
  while (!lister.advance()) {
    const Solution* solution = lister.found();
    if (solution == nullptr) {
      co_await endOfSlice;
    } else if (present_.contains(keyOf(*solution))) {
      ++findings_.solutionsBeforeMissing;
      co_yield nanosecondsPerQueen * solution->size();
    } else {
      findings_.firstMissing = *solution;
      co_return;
    }
  }
}

// Most mistakes soon print a board that the output lacks, which rules them out.
Work Review::tryMistake(Mistake mistake) {
  FaultyProgram program(assignment_.problem, mistake);
  const std::uint64_t boards = total_.value_or(output_.size());
  std::uint64_t count = 0;
  std::uint64_t sum = 0;
  bool fits = true;
  bool fitsTransposed = output_.drawn;
  while (program.placements() < placementsPerMistake) {
    const std::uint64_t before = program.placements();
    const FaultyProgram::State state = program.run(before + placementsPerPause);
    if (state == FaultyProgram::State::ended) {
      const bool sameBoards = (fits && sum == printed_.sum()) || (fitsTransposed && sum == transposed_.sum());
      if (count == boards && (total_ || sameBoards)) findings_.mistakes.push_back(mistake);
      co_return;
    }
    if (state == FaultyProgram::State::printed) {
      if (++count > boards) co_return;
      if (!total_) {
        const std::uint64_t hash = Fingerprint::hashOf(program.board());
        sum += hash;
        fits = fits && printed_.contains(hash);
        fitsTransposed = fitsTransposed && transposed_.contains(hash);
        if (!fits && !fitsTransposed) co_return;
      }
    }
    co_yield nanosecondsPerPlacement*(program.placements() - before + 1);
  }
  findings_.skipped.push_back(mistake);
}

Work Review::holdsEachClassOnce(bool& holds) const {
  const std::uint64_t classes = assignment_.classes;
  holds = classes > 0 && total_.value_or(output_.size()) == classes;
  if (!holds || total_) co_return;
  std::set<Solution> firsts;
  for (const Solution& solution : present_) {
    firsts.insert(firstOfClass(solution));
    co_yield nanosecondsPerQueen* solution.size();
  }
  holds = firsts.size() == classes;
}

Work Review::run() {
  for (int number = 0; number < output_.size(); ++number) {
    const std::vector<Square> queens = output_.board(number);
    judge(number, queens);
    co_yield nanosecondsPerQueen*(queens.size() + 1) + assignment_.problem.blocked.size();
  }
  const std::uint64_t wanted = assignment_.wanted();
  const bool complete = std::cmp_equal(findings_.valid, wanted);
  if (total_ ? *total_ == wanted : complete && findings_.valid == output_.size()) co_return;
  if (!complete && total_.value_or(0) == 0) co_await findFirstMissing();

  printed_.sort();
  transposed_.sort();
  for (int number = 0; number < simulatedMistakes; ++number) {
    const auto mistake = static_cast<Mistake>(number);
    if (canBeMade(mistake, assignment_.problem.n)) co_await tryMistake(mistake);
  }
  // What the shared board holds in the end differs from one program to the next, but it is there once a solution.
  if (wanted > 1 && std::cmp_equal(output_.size(), wanted) && printed_.isOneBoard())
    findings_.mistakes.push_back(Mistake::sharedBoard);
  bool onePerClass = false;
  co_await holdsEachClassOnce(onePerClass);
  if (onePerClass) findings_.mistakes.push_back(Mistake::onePerClass);
}

}  // namespace nq::review
