#include "search/lister.hpp"

#include <algorithm>

#include "search/classes.hpp"
#include "search/exact_search.hpp"
#include "search/matching.hpp"

namespace nq {
namespace {

// With no more rows than this left, a dead end costs less than asking the exact search.
constexpr int fewRows = 12;
constexpr int slice = 20'000;
constexpr int workOfWitness = 2'000;

}  // namespace

std::vector<ColumnSet> Listing::after(std::span<const int> prefix) const {
  std::vector<ColumnSet> left = open;
  if (unique) closeLaterImages(prefix, left);
  for (int top = 0; top < std::ssize(prefix); ++top) {
    const ColumnSet queen = only(prefix[top]);
    left[top] &= queen;
    for (int row = top + 1; row < std::ssize(left); ++row)
      left[row] &= ~(queen | queen << (row - top) | queen >> (row - top));
  }
  return left;
}

Lister::Lister(Listing listing, std::vector<int> start)
    : listing_(std::move(listing)), start_(std::move(start)), solution_(listing_.open.size()) {
  begin(run());
}

Work Lister::findWitness(int rows, bool& exists) {
  const OpenLines open(listing_.after(std::span(solution_).first(rows)));
  Shortage shortage;
  co_await findShortage(open, shortage);
  exists = false;
  if (!shortage.lines.empty()) co_return;
  ExactSearch search(open, 0);
  while (search.advance() == ExactSearch::State::searching) co_await endOfSlice;
  exists = search.state() == ExactSearch::State::solved;
  if (!exists) co_return;
  witness_ = solution_;
  search.writeTo(witness_);
}

Work Lister::run() {
  const int n = static_cast<int>(solution_.size());
  const auto startsWith = [this](const std::vector<int>& columns, int rows) {
    return std::ssize(columns) >= rows && std::equal(solution_.begin(), solution_.begin() + rows, columns.begin());
  };
  std::vector<Position> path(n);
  int budget = slice;
  for (int row = 0;; ++row) {
    // Enters the position below the queens of the rows above `row`.
    if (row == 0 || (listing_.unique && row <= 2)) {
      path[row] = Position(listing_.after(std::span(solution_).first(row)));
      for (int top = 0; top < row; ++top) path[row].follow(path[row], {top, solution_[top]});
    } else {
      path[row].follow(path[row - 1], {row - 1, solution_[row - 1]});
    }
    bool exists = path[row].hasMoves();
    if (exists && n - row > fewRows && (row == 0 || !startsWith(witness_, row))) {
      co_await findWitness(row, exists);
      budget -= workOfWitness;
    }
    const bool atStart = row < std::ssize(start_) && startsWith(start_, row);
    path[row].branchOnRow(row, !exists ? 0 : atStart ? ~allColumns(start_[row]) : allColumns(n));

    if (row == n - 1 && path[row].hasMoves()) {
      solution_[row] = path[row].takeMove().column;
      found_ = !listing_.unique || leadsItsClass(solution_);
    }
    if (found_ || --budget < 0) {
      budget = slice;
      co_await endOfSlice;
      found_ = false;
    }
    while (row >= 0 && !path[row].hasMoves()) --row;
    if (row < 0) break;
    solution_[row] = path[row].takeMove().column;
  }
}

}  // namespace nq
