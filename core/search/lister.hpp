#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/work.hpp"
#include "search/position.hpp"

namespace nq {

// A board of up to 64 rows, with all its solutions or, if `unique`, the first of each class of an empty board.
struct Listing {
  std::vector<ColumnSet> open;
  bool unique = false;

  // The open squares once the top rows hold `prefix`. Its own rows keep one square each, or none if it is in conflict.
  [[nodiscard]] std::vector<ColumnSet> after(std::span<const int> prefix) const;
};

// A place in a listing: `before` solutions come before all that start with `prefix`, whose last column may be n, past
// the edge.
struct Landmark {
  std::uint64_t before = 0;
  std::vector<int> prefix;
};

// Solutions in lexicographic order. Filling the rows from the top can spend ages below a bad early choice, so while
// many rows are left, the exact search must first show that a choice leads to a solution.
class Lister : public Resumable {
public:
  // Starts at the first solution that does not come before `start`, which gives the columns of some top rows.
  Lister(Listing listing, std::vector<int> start);

  // After an advance() that has not finished the list: the solution that it stopped at, or null if it only paused.
  [[nodiscard]] const Solution* found() const { return found_ ? &solution_ : nullptr; }

private:
  Work run();
  Work findWitness(int rows, bool& exists);

  Listing listing_;
  std::vector<int> start_;
  Solution solution_;
  Solution witness_;  // the exact search's latest solution, which vouches for all its prefixes
  bool found_ = false;
};

}  // namespace nq
