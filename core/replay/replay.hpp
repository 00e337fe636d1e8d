#pragma once

#include <cassert>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "replay/judge.hpp"

namespace nq::replay {

// Finds the moves in a program's output, works out how it names squares, and judges its search.
class Replay : public Resumable {
public:
  // With no `base`, that is worked out too.
  Replay(Problem problem, std::string text, std::optional<int> base, std::size_t mostMoves);

  // Reading stops at one more than `mostMoves`.
  [[nodiscard]] std::size_t moveCount() const { return moves_.size(); }
  // There is no judge if the text has no moves or too many, or if the board is too large for a lesson.
  [[nodiscard]] bool isJudged() const { return best_ != nullptr; }
  Judge& judge() {
    assert(isJudged());
    return *best_;
  }

private:
  Work run();
  Work read();
  [[nodiscard]] std::vector<Convention> conventions() const;

  Problem problem_;
  std::string text_;
  std::optional<int> base_;
  std::size_t mostMoves_;
  std::vector<PrintedMove> moves_;
  std::unique_ptr<Judge> best_;
};

}  // namespace nq::replay
