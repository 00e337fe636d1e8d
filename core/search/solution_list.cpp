#include "search/solution_list.hpp"

#include <cassert>

#include "search/tree.hpp"

namespace nq {
namespace {

constexpr std::uint64_t solutionsPerLandmark = 500;
constexpr std::size_t mostLandmarks = 4096;
constexpr int probes = 500;
constexpr double secondsPerSolution = 2e-6;

}  // namespace

SolutionList::SolutionList(const Problem& problem, bool unique) : listing_{openSquares(problem), unique} {
  assert(problem.isEmpty() || !unique);
  startAt({});
}

void SolutionList::jumpTo(const Landmark& landmark) {
  begin({});
  remember(landmark);
  startAt(landmark);
}

void SolutionList::request(std::uint64_t from, int count, bool patient) {
  Landmark nearest;
  for (const Landmark& landmark : landmarks_)
    if (landmark.before <= from && landmark.before >= nearest.before) nearest = landmark;
  if (from < position_ || nearest.before > position_) startAt(nearest);
  result_.clear();
  begin(fetch(from, count, patient));
}

double SolutionList::leastSeconds() const {
  // Only solutions are sure to cost time: the exact search may refute a huge tree at once.
  const double solutions = estimateTree(listing_.open, probes).solutions / (listing_.unique ? 8 : 1);
  return solutions * secondsPerSolution;
}

void SolutionList::startAt(const Landmark& landmark) {
  lister_ = std::make_unique<Lister>(listing_, landmark.prefix);
  position_ = landmark.before;
}

void SolutionList::remember(Landmark landmark) {
  if (landmarks_.size() == mostLandmarks) landmarks_.clear();
  landmarks_.push_back(std::move(landmark));
}

Work SolutionList::fetch(std::uint64_t from, int count, bool patient) {
  for (int listed = 1; count > 0 && !lister_->advance(); ++listed) {
    const Solution* solution = lister_->found();
    if (solution == nullptr && !patient && !result_.empty()) break;
    if (solution != nullptr && position_++ >= from) {
      result_.insert(result_.end(), solution->begin(), solution->end());
      --count;
    }
    if (solution != nullptr && position_ % solutionsPerLandmark == 0) remember({position_ - 1, *solution});
    if (solution == nullptr || listed % 32 == 0) co_await endOfSlice;
  }
}

}  // namespace nq
