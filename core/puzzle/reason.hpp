#pragma once

#include "board/problem.hpp"
#include "board/work.hpp"

namespace nq {

// Looks for rows whose open squares lie in too few columns, or the reverse; one line without any is the simplest case.
// Such a shortage proves that there is no solution. The fixed queens must not be in conflict.
class ShortageFinder : public Resumable {
public:
  explicit ShortageFinder(Problem problem);

  // What each line of the board has to do with the shortage.
  enum class Role { none, needy, offered };

  // The Role of each row, then of each column. All are `none` if no shortage was found.
  [[nodiscard]] const std::vector<int>& roles() const { return roles_; }

private:
  Work run();

  Problem problem_;
  std::vector<int> roles_;
};

}  // namespace nq
