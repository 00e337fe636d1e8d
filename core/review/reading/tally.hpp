#pragma once

#include <algorithm>
#include <map>
#include <vector>

namespace nq::reading {

// How often each value was seen.
class Tally {
public:
  void add(int value) { ++counts_[value]; }

  [[nodiscard]] int operator[](int value) const {
    const auto found = counts_.find(value);
    return found == counts_.end() ? 0 : found->second;
  }

  // The commonest first. Of two that are as common, the smaller comes first.
  [[nodiscard]] std::vector<int> commonest(int count) const {
    std::vector<int> values;
    while (std::ssize(values) < count && values.size() < counts_.size()) {
      std::pair<int, int> best;
      for (const auto& entry : counts_) {
        if (entry.second > best.second && std::ranges::count(values, entry.first) == 0) best = entry;
      }
      values.push_back(best.first);
    }
    return values;
  }

  // The commonest, or 0 if there is none.
  [[nodiscard]] int usual() const { return counts_.empty() ? 0 : commonest(1).front(); }

private:
  std::map<int, int> counts_;
};

}  // namespace nq::reading
