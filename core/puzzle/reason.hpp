#pragma once

#include <vector>

#include "board/problem.hpp"
#include "board/work.hpp"
#include "puzzle/survey.hpp"

namespace nq {

// A short proof that a problem has no solution.
struct Reason {
  enum class Kind {
    none,
    emptyLine,  // the one of `lines` has no open square
    shortage,   // the open squares of `lines` all lie on the `crossing` ones, which are too few
    trap,       // every open square of the one of `lines` has a refutation
  };

  Kind kind = Kind::none;
  // Whether `lines` are rows or columns. Both lists are in order.
  Line line = Line::row;
  std::vector<int> lines{};
  std::vector<int> crossing{};
  std::vector<Refutation> refutations{};
};

// Finding no reason says nothing either way. The fixed queens must not be in conflict.
class ReasonFinder : public Resumable {
public:
  explicit ReasonFinder(const Problem& problem);

  [[nodiscard]] const Reason& reason() const { return reason_; }

private:
  Work run();
  Work lookForShortage();
  Work lookForTrap();

  FreeBoard board_;
  Reason reason_;
};

}  // namespace nq
