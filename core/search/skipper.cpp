#include "search/skipper.hpp"

#include <algorithm>
#include <cassert>

#include "search/classes.hpp"
#include "search/counters.hpp"
#include "search/tree.hpp"

namespace nq {
namespace {

constexpr int probes = 300;
// A shorter count is done here, as handing it out would cost more than it saves.
constexpr double leastSharedSeconds = 0.05;

std::vector<int> extended(std::vector<int> prefix, int column) {
  prefix.push_back(column);
  return prefix;
}

bool isOwnMirrorImage(std::span<const ColumnSet> open) {
  const int n = static_cast<int>(open.size());
  return std::ranges::all_of(open, [n](ColumnSet row) {
    for (int column = 0; column < n; ++column)
      if ((row >> column & 1) != (row >> (n - 1 - column) & 1)) return false;
    return true;
  });
}

// A row's only open square becomes a fixed queen, which makes the pair counter several times quicker.
Problem problemOf(std::span<const ColumnSet> open) {
  Problem problem{static_cast<int>(open.size())};
  for (int row = 0; row < problem.n; ++row) {
    if (std::has_single_bit(open[row])) problem.queens.push_back({row, std::countr_zero(open[row])});
    for (int column = 0; column < problem.n; ++column)
      if ((open[row] & only(column)) == 0) problem.blocked.push_back({row, column});
  }
  return problem;
}

double secondsToCount(const Problem& problem) { return makeCounter(problem)->estimatedSeconds(); }

}  // namespace

Skipper::Skipper(const Problem& problem, bool unique)
    : listing_{openSquares(problem), unique},
      n_(problem.n),
      isEmpty_(problem.isEmpty()),
      isMirrored_(!unique && isOwnMirrorImage(listing_.open)) {
  assert(isEmpty_ || !unique);
  choiceBelow({}).before[0] = 0;
}

void Skipper::aim(std::uint64_t target) {
  target_ = target;
  wanted_.reset();
  begin(descend({}));
}

void Skipper::supply(std::uint64_t total) {
  assert(wanted_);
  supplied_ = total;
  wanted_.reset();
}

Skipper::Choice& Skipper::choiceBelow(const std::vector<int>& prefix) {
  Choice& choice = choices_[prefix];
  choice.before.resize(n_ + 1);
  choice.estimates.resize(n_);
  return choice;
}

// The columns that may hold the target, by the numbers known so far. There are none if it lies past them all.
Skipper::Columns Skipper::candidatesOf(const Choice& choice) const {
  Columns candidates{0, n_};
  for (int column = 0; column <= n_; ++column) {
    if (!choice.before[column]) continue;
    if (choice.before[column] > target_) return {candidates.begin, column};
    candidates.begin = column;
  }
  return candidates;
}

// Which squares a class's first solution avoids depends on its first queen and, if she is in the corner, its second.
bool Skipper::isCountable(const std::vector<int>& prefix) const {
  return !listing_.unique || (!prefix.empty() && (prefix[0] != 0 || prefix.size() > 1));
}

// The solutions that start with `prefix`, and go on with one of these columns.
Problem Skipper::blockOf(const std::vector<int>& prefix, Columns columns) const {
  std::vector<ColumnSet> open = listing_.after(prefix);
  open[prefix.size()] &= columns.set();
  return problemOf(open);
}

// Moves the landmark through the solutions that start with `prefix`, until it is near the target or past them all.
Work Skipper::descend(std::vector<int> prefix) {
  Choice& choice = choiceBelow(prefix);
  auto& before = choice.before;
  const ColumnSet open = listing_.after(prefix)[prefix.size()];
  for (;;) {
    const Columns candidates = candidatesOf(choice);
    const int first = candidates.begin;
    landmark_ = {before[first].value_or(0), extended(prefix, first)};
    if (first == n_ || hasArrived()) co_return;
    if ((open & only(first)) == 0) {
      before[first + 1] = before[first];
      continue;
    }

    const bool isForced = std::has_single_bit(open & candidates.set());
    if (isForced) before[first + 1] = before[candidates.end];

    int guess = first;
    if (std::ssize(prefix) == n_ - 1) {
      guess = n_;
    } else if (isCountable(prefix) && !isForced) {
      co_await guessColumn(prefix, candidates, guess);
    }

    // An empty board is counted whole in less time than one of its columns, so its middle is worth knowing
    // as soon as that is nearer than the edge.
    if (isMirrored_ && prefix.empty() && !before[n_] && guess > (isEmpty_ ? n_ / 4 : n_ / 2)) {
      co_await countHalves();
    } else if (guess > first) {
      co_await countTowards(prefix, candidates, guess);
    } else {
      Choice& below = choiceBelow(landmark_.prefix);
      below.before[0] = before[first];
      if (before[first + 1]) below.before[n_] = before[first + 1];
      co_await descend(landmark_.prefix);
      if (hasArrived()) co_return;
      before[first + 1] = below.before[n_];
    }
  }
}

// Adds up estimates from the nearer end of the candidates. The guess is n if the target seems to lie past them all.
Work Skipper::guessColumn(const std::vector<int>& prefix, Columns candidates, int& guess) {
  Choice& choice = choiceBelow(prefix);
  const std::uint64_t ahead = target_ - landmark_.before;
  const std::optional<std::uint64_t> end = choice.before[candidates.end];
  const bool backwards = end && *end - target_ < ahead;
  const int last = backwards ? candidates.begin : candidates.end - (end ? 1 : 0);
  auto room = static_cast<double>(backwards ? *end - target_ : ahead);
  for (guess = backwards ? candidates.end - 1 : candidates.begin; guess != last; guess += backwards ? -1 : 1) {
    std::optional<double>& estimate = choice.estimates[guess];
    if (!estimate) estimate = estimateTree(listing_.after(extended(prefix, guess)), probes).solutions;
    room -= *estimate;
    if (room < 0) break;
    co_await endOfSlice;
  }
}

// On a mirrored board, the left half of the top row has as many solutions as the right half.
Work Skipper::countHalves() {
  const std::vector<int> top;
  const Problem middleColumn = blockOf(top, {n_ / 2, n_ / 2 + 1});
  const double secondsAfter = 3 * secondsToCount(middleColumn);
  std::uint64_t middle = 0;
  if (n_ % 2 == 1) co_await count(middleColumn, secondsAfter, middle);
  const Problem counted = isEmpty_ ? Problem{n_} : blockOf(top, {0, n_ / 2});
  std::uint64_t total = 0;
  co_await count(counted, secondsAfter, total);
  const std::uint64_t half = isEmpty_ ? (total - middle) / 2 : total;
  auto& before = choiceBelow(top).before;
  before[n_ / 2] = half;
  before[(n_ + 1) / 2] = half + middle;
  before[n_] = 2 * half + middle;
}

// Counts the columns between the guess and the nearer end of the candidates, or only the outermost of them: the pair
// counter takes about as long for any block as for four single columns.
Work Skipper::countTowards(const std::vector<int>& prefix, Columns candidates, int guess) {
  auto& before = choiceBelow(prefix).before;
  const ColumnSet open = listing_.after(prefix)[prefix.size()];
  const auto sizeOf = [open](Columns columns) { return std::popcount(open & columns.set()); };
  const Columns left{candidates.begin, guess};
  const Columns right{guess, candidates.end};
  const bool backwards = before[candidates.end] && sizeOf(right) < sizeOf(left);
  Columns block = backwards ? right : left;
  if (sizeOf(block) == 0) {
    before[guess] = before[candidates.end];
    co_return;
  }

  const int rightmost = static_cast<int>(std::bit_width(open & block.set())) - 1;
  const Columns single = backwards ? Columns{rightmost, block.end} : Columns{block.begin, block.begin + 1};
  const double secondsPerColumn = secondsToCount(blockOf(prefix, single));
  // The rows below take about as long as one more column.
  double secondsAfter = secondsPerColumn;
  const double oneByOne = sizeOf(block) * secondsPerColumn;
  if (oneByOne > leastSharedSeconds && oneByOne < secondsToCount(blockOf(prefix, block))) {
    secondsAfter = oneByOne;
    block = single;
  }

  std::uint64_t total = 0;
  if (listing_.unique && !prefix.empty()) {
    co_await countClasses(blockOf(prefix, block), prefix[0], secondsAfter, total);
  } else {
    co_await count(blockOf(prefix, block), secondsAfter, total);
  }
  if (backwards) {
    before[block.begin] = before[block.end].value_or(0) - total;
  } else {
    before[block.end] = before[block.begin].value_or(0) + total;
  }
}

// Only a solution with a queen on a rival square may fail to lead its class. The others are counted unseen.
Work Skipper::countClasses(Problem block, int firstColumn, double secondsAfter, std::uint64_t& total) {
  std::vector<ColumnSet> open = openSquares(block);
  std::uint64_t tied = 0;
  for (const Square rival : rivalsOf(firstColumn, n_)) {
    std::vector<ColumnSet> withRival = open;
    withRival[rival.row] &= only(rival.column);
    open[rival.row] &= ~only(rival.column);
    for (Tree tree(withRival); !tree.finished();) {
      for (int budget = Tree::slice; tree.next(budget);) tied += leadsItsClass(tree.solution()) ? 1 : 0;
      co_await endOfSlice;
    }
  }
  co_await count(problemOf(open), secondsAfter, total);
  total += tied;
}

Work Skipper::count(Problem problem, double secondsAfter, std::uint64_t& total) {
  const std::unique_ptr<UnitCounter> counter = makeCounter(problem);
  if (counter->estimatedSeconds() < leastSharedSeconds) {
    co_await countAll(*counter, total);
    co_return;
  }
  wanted_ = LongCount{std::move(problem), secondsAfter};
  while (wanted_) co_await endOfSlice;
  total = supplied_;
}

}  // namespace nq
