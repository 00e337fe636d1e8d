#pragma once

#include <cstdint>
#include <vector>

#include "board/random.hpp"
#include "search/open_lines.hpp"

namespace nq {

// Finds one solution or proves that there is none. It branches on the row or column that has few open squares and has
// often run out of them, and restarts now and then to act on what it has learnt.
class ExactSearch {
public:
  enum class State { searching, solved, impossible };

  // The work in a slice.
  static constexpr int slice = 600'000;

  // `open` must outlive the search.
  ExactSearch(const OpenLines& open, std::uint64_t seed);

  State advance();
  [[nodiscard]] State state() const { return state_; }
  // Once solved, writes the queens that it placed.
  void writeTo(Solution& solution) const;
  [[nodiscard]] double deadEnds() const { return static_cast<double>(deadEnds_); }

private:
  struct Decision {
    int square;
    int closed;
    int placed;
  };

  [[nodiscard]] int tightestLine() const;
  int bestSquareOn(int line);
  void decide(int square);
  void undoTo(int depth);
  bool place(int square);
  bool recount(int firstClosed);
  bool takeForcedMoves();

  const OpenLines& open_;
  int lines_;  // rows and columns
  Random random_;
  State state_ = State::searching;
  std::vector<int> isOpen_;
  std::vector<int> counts_;  // open squares by line, then one saved copy for each decision
  std::vector<int> failures_;
  std::vector<int> closed_;  // squares in the order in which they closed
  std::vector<int> placed_;
  std::vector<int> forced_;  // lines that are down to one open square
  std::vector<Decision> decisions_;
  int closedCount_ = 0;
  int placedCount_ = 0;
  int forcedCount_ = 0;
  int depth_ = 0;
  int budget_ = 0;
  std::uint64_t deadEnds_ = 0;
  std::uint64_t restartAt_ = 0;
};

}  // namespace nq
