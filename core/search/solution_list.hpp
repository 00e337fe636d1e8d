#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/lister.hpp"

namespace nq {

// Solutions by their number in lexicographic order. It skips what lies before by counting it, and remembers every place
// whose number it has learnt, so the neighbours of a solution that was hard to reach come at once.
class SolutionList : public Resumable {
public:
  // `unique` needs an empty board.
  SolutionList(const Problem& problem, bool unique);

  // Drops any request under way. The result may be cut short after a slice's work if `patient` is false, but holds at
  // least one solution unless the list has ended.
  void request(std::uint64_t from, int count, bool patient);
  // One solution after another.
  [[nodiscard]] const std::vector<int>& result() const { return result_; }

private:
  // `before` solutions come before all that start with `prefix`. Its last column may be n, past the edge.
  struct Landmark {
    std::uint64_t before = 0;
    std::vector<int> prefix;
  };

  Work fetch(std::uint64_t from, int count, bool patient);
  Work skip(Landmark& place, std::uint64_t target);
  Work countBlock(std::vector<int> prefix, int end, std::uint64_t& count) const;
  void remember(const Landmark& landmark);

  Listing listing_;
  int n_;
  bool mirrored_;  // whether half the list starts in the left half of the top row
  std::vector<Landmark> landmarks_;
  // Where the last request stopped: this lister's next solution has the number `next_`.
  std::unique_ptr<Lister> lister_;
  std::uint64_t next_ = 0;
  std::vector<int> result_;
};

}  // namespace nq
