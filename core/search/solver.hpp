#pragma once

#include <cstdint>
#include <optional>

#include "board/problem.hpp"
#include "board/work.hpp"

namespace nq {

class LocalSearch;

// The exact search takes memory in the square of this.
constexpr int maxExactRows = 1000;

// One solution of any problem, by whichever method suits it. The result depends on the problem and the seed alone.
class Solver : public Resumable {
public:
  // `rejected` would be a bug: the independent check has refused what a method found.
  enum class Outcome { solved, impossible, undecided, rejected };
  enum class Phase { placing, repairing, searching, checking };

  Solver(Problem problem, std::optional<std::uint32_t> seed);

  [[nodiscard]] Outcome outcome() const { return outcome_; }
  [[nodiscard]] const Solution& solution() const { return solution_; }

  [[nodiscard]] Phase phase() const { return phase_; }
  // Queens placed while placing, and dead ends met while searching.
  [[nodiscard]] double progress() const { return progress_; }

private:
  Work run();
  Work fillEmptyBoard();
  Work complete();
  bool advanceLocally(LocalSearch& local);

  Problem problem_;
  std::optional<std::uint32_t> seed_;
  Solution solution_;
  Outcome outcome_ = Outcome::undecided;
  Phase phase_ = Phase::placing;
  double progress_ = 0;
};

}  // namespace nq
