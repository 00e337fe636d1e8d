#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "search/lister.hpp"

namespace nq {

// A count that is long enough to be worth sharing among workers.
struct LongCount {
  Problem problem;
  // Roughly, for one worker, all the counts that will follow it.
  double secondsAfter = 0;
};

// Finds a landmark shortly before a far solution, by counting the solutions that lie before it in large blocks.
// Estimates only choose the blocks: every number comes from an exact count, and is kept for later targets.
class Skipper : public Resumable {
public:
  // So few solutions are quicker to list than to skip.
  static constexpr std::uint64_t nearby = 500;

  // `unique` needs an empty board.
  Skipper(const Problem& problem, bool unique);

  // Drops any target under way.
  void aim(std::uint64_t target);
  // Once finished: at most `nearby` solutions before the target or, if there is no such solution, the end of the list.
  [[nodiscard]] const Landmark& landmark() const { return landmark_; }

  // While there is one, advance() does nothing until the caller has supplied its total.
  [[nodiscard]] const std::optional<LongCount>& wanted() const { return wanted_; }
  void supply(std::uint64_t total);

private:
  // The choice of a column in one row, below some queens in the rows above.
  struct Choice {
    // For each column, and for the edge past the last: how many solutions of the whole list come before it.
    std::vector<std::optional<std::uint64_t>> before;
    std::vector<std::optional<double>> estimates;
  };

  // Columns `begin` to `end` - 1.
  struct Columns {
    int begin;
    int end;

    [[nodiscard]] ColumnSet set() const { return allColumns(end) & ~allColumns(begin); }
  };

  Choice& choiceBelow(const std::vector<int>& prefix);
  [[nodiscard]] Columns candidatesOf(const Choice& choice) const;
  [[nodiscard]] bool hasArrived() const { return target_ - landmark_.before <= nearby; }
  [[nodiscard]] bool isCountable(const std::vector<int>& prefix) const;
  [[nodiscard]] Problem blockOf(const std::vector<int>& prefix, Columns columns) const;

  Work descend(std::vector<int> prefix);
  Work guessColumn(const std::vector<int>& prefix, Columns candidates, int& guess);
  Work countHalves();
  Work countTowards(const std::vector<int>& prefix, Columns candidates, int guess);
  Work countClasses(Problem block, int firstColumn, double secondsAfter, std::uint64_t& total);
  Work count(Problem problem, double secondsAfter, std::uint64_t& total);

  Listing listing_;
  int n_;
  bool isEmpty_;
  bool isMirrored_;  // whether reflecting the solutions left to right gives the same list backwards
  std::map<std::vector<int>, Choice> choices_;
  std::uint64_t target_ = 0;
  Landmark landmark_;
  std::optional<LongCount> wanted_;
  std::uint64_t supplied_ = 0;
};

}  // namespace nq
