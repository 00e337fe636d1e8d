#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "board/problem.hpp"
#include "review/reading/reading.hpp"

namespace nq::review {

using reading::Goal;

// A program's output, read for a problem. It needs no count of the solutions, so it can tell whether one is needed.
class Printout : public Resumable {
public:
  Printout(Problem problem, std::string text, reading::Options options);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const reading::Reading& reading() const { return reading_; }

  // The boards, without any start boards that come before the first answer.
  [[nodiscard]] int size() const { return reading_.boards.size() - startBoards_; }
  [[nodiscard]] std::span<const Square> board(int number) const { return reading_.boards[startBoards_ + number]; }
  [[nodiscard]] int lineOf(int number) const { return reading_.boards.entries[startBoards_ + number].firstLine; }

  // A total that does not fit is given as the largest that does.
  [[nodiscard]] std::optional<std::uint64_t> total() const;
  [[nodiscard]] bool endsInSolution() const;
  // What the program seems to have been asked for.
  [[nodiscard]] Goal suggestedGoal() const;

private:
  Work run(reading::Options options);
  [[nodiscard]] bool looksLikeOneSearch() const;

  Problem problem_;
  std::string text_;
  reading::Reading reading_;
  int startBoards_ = 0;
};

}  // namespace nq::review
