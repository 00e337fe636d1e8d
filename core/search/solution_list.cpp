#include "search/solution_list.hpp"

#include "search/classes.hpp"
#include "search/counters.hpp"
#include "search/tree.hpp"

namespace nq {
namespace {

// So few solutions are quicker to list than to skip.
constexpr std::uint64_t nearby = 500;
constexpr int probes = 300;
constexpr std::size_t mostLandmarks = 4096;

Problem problemOf(std::span<const ColumnSet> open, int fixedRows) {
  Problem problem{static_cast<int>(open.size())};
  for (int row = 0; row < problem.n; ++row) {
    for (int column = 0; column < problem.n; ++column) {
      const bool isOpen = (open[row] & only(column)) != 0;
      if (!isOpen || row < fixedRows) (isOpen ? problem.queens : problem.blocked).push_back({row, column});
    }
  }
  return problem;
}

}  // namespace

SolutionList::SolutionList(const Problem& problem, bool unique)
    : listing_{openSquares(problem), unique}, n_(problem.n), mirrored_(problem.isEmpty() && n_ % 2 == 0 && !unique) {
  request(0, 0, true);
}

void SolutionList::request(std::uint64_t from, int count, bool patient) {
  result_.clear();
  begin(fetch(from, count, patient));
}

void SolutionList::remember(const Landmark& landmark) {
  if (landmarks_.size() == mostLandmarks) landmarks_.clear();
  landmarks_.push_back(landmark);
}

Work SolutionList::fetch(std::uint64_t from, int count, bool patient) {
  if (!lister_ || from < next_ || from - next_ > nearby) {
    Landmark place{0, {0}};
    for (const Landmark& landmark : landmarks_)
      if (landmark.before <= from && landmark.before >= place.before) place = landmark;
    co_await skip(place, from);
    lister_ = std::make_unique<Lister>(listing_, place.prefix);
    next_ = place.before;
  }
  for (int listed = 1; count > 0 && !lister_->advance(); ++listed) {
    const Solution* solution = lister_->found();
    if (solution == nullptr && !patient && !result_.empty()) break;
    if (solution != nullptr && next_++ >= from) {
      for (const int column : *solution) result_.push_back(column);
      --count;
    }
    if (solution != nullptr && next_ % nearby == 0) remember({next_ - 1, *solution});
    if (solution == nullptr || listed % 32 == 0) co_await endOfSlice;
  }
}

// Moves `place` forward until the target is nearby or the list ends. Estimates only choose which blocks of solutions to
// count: as many neighbouring columns as seem to lie before the target, or a deeper block if not even one does.
Work SolutionList::skip(Landmark& place, std::uint64_t target) {
  std::vector<int>& prefix = place.prefix;
  int limit = n_;  // a block that ends past this column is known to hold the target
  while (target - place.before > nearby) {
    const int first = prefix.back();
    if (first == n_) {
      if (prefix.size() == 1) co_return;
      prefix.pop_back();
      ++prefix.back();
      limit = n_;
      continue;
    }
    // The pair counter takes little longer for a large block than for a small one, so blocks are as large as they can
    // be.
    double room = 0.95 * static_cast<double>(target - place.before);
    // Which squares a class's first solution avoids depends on its first queen and, if she is in the corner, its
    // second.
    const bool countable = !listing_.unique || std::ssize(prefix) >= std::min(prefix[0] == 0 ? 3 : 2, n_);
    int end = first;
    for (; end < limit; ++end) {
      prefix.back() = end;
      const std::vector<ColumnSet> open = listing_.after(prefix);
      if (open[prefix.size() - 1] == 0) continue;
      room -= estimateTree(open, probes).solutions;
      co_await endOfSlice;
      if (room < 0 || !countable) break;
    }
    prefix.back() = first;
    if (end == first) {
      prefix.push_back(0);
      limit = n_;
      continue;
    }
    if (mirrored_ && prefix.size() == 1 && first == 0) end = std::min(end, n_ / 2);
    std::uint64_t count = 0;
    co_await countBlock(prefix, end, count);
    Landmark past{place.before + count, prefix};
    past.prefix.back() = end;
    remember(past);
    if (past.before <= target) {
      place = past;
    } else {
      limit = end - 1;
    }
  }
}

// The solutions that start like `prefix`, but with any column from its last up to `end` in that last row.
Work SolutionList::countBlock(std::vector<int> prefix, int end, std::uint64_t& count) const {
  const int first = prefix.back();
  prefix.pop_back();
  const int row = static_cast<int>(prefix.size());
  std::vector<ColumnSet> open = listing_.after(prefix);
  open[row] &= allColumns(end) & ~allColumns(first);
  if (open[row] == 0) co_return;
  std::uint64_t tied = 0;
  if (listing_.unique && row > 0) {
    // Only a solution with a queen on one of these squares may not lead its class. The others are counted unseen.
    for (const Square rival : rivalsOf(prefix[0], n_)) {
      std::vector<ColumnSet> withRival = open;
      withRival[rival.row] &= only(rival.column);
      open[rival.row] &= ~only(rival.column);
      for (Tree tree(withRival); !tree.finished(); co_await endOfSlice) {
        for (int budget = Tree::slice; tree.next(budget);) tied += leadsItsClass(tree.solution()) ? 1 : 0;
      }
    }
  }
  // The whole of an empty board, with its symmetries, is quicker to count than its left half.
  const bool leftHalf = mirrored_ && row == 0 && first == 0 && 2 * end == n_;
  co_await countAll(leftHalf ? Problem{n_} : problemOf(open, row), count);
  count = leftHalf ? count / 2 : count + tied;
}

}  // namespace nq
