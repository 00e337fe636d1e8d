#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/lister.hpp"

namespace nq {

// Solutions by their number in lexicographic order. It lists them from the nearest landmark that it has passed or been
// given, so the neighbours of a solution that was hard to reach come at once.
class SolutionList : public Resumable {
public:
  // `unique` needs an empty board.
  SolutionList(const Problem& problem, bool unique);

  // Drops any request under way, and goes on from a place that a Skipper has found.
  void jumpTo(const Landmark& landmark);

  // Drops any request under way. The result may be cut short after a slice's work if `patient` is false, but holds at
  // least one solution unless the list has ended.
  void request(std::uint64_t from, int count, bool patient);
  // One solution after another.
  [[nodiscard]] const std::vector<int>& result() const { return result_; }
  // The number of the next solution that it will meet. At the end of the list, that is their total.
  [[nodiscard]] std::uint64_t position() const { return position_; }

  // A low estimate of the time that listing all the solutions takes, if they are very many.
  [[nodiscard]] double leastSeconds() const;

private:
  Work fetch(std::uint64_t from, int count, bool patient);
  void startAt(const Landmark& landmark);
  void remember(Landmark landmark);

  Listing listing_;
  std::vector<Landmark> landmarks_;
  std::unique_ptr<Lister> lister_;
  std::uint64_t position_ = 0;
  std::vector<int> result_;
};

}  // namespace nq
