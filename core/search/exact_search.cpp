#include "search/exact_search.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <climits>
#include <utility>

namespace nq {
namespace {

// Added to the count of a line that has its queen, which keeps it from being chosen or seen as empty.
constexpr int filled = 1 << 30;
constexpr int lineBits = 11;  // enough for 1,000 rows and as many columns
constexpr int firstRestart = 100;

}  // namespace

ExactSearch::ExactSearch(const OpenLines& open, std::uint64_t seed)
    : open_(open),
      lines_(2 * open.size()),
      random_(seed),
      isOpen_(open.squares(), 1),
      counts_(lines_ * (open.size() + 1)),
      failures_(lines_, 1),
      closed_(open.squares() + 1),
      placed_(open.size()),
      forced_(lines_ + 1),
      decisions_(open.size()),
      restartAt_(firstRestart) {
  for (int line = 0; line < lines_; ++line) {
    counts_[line] = static_cast<int>(open.squaresOn(line).size());
    if (counts_[line] == 0) state_ = State::impossible;
    if (counts_[line] == 1) forced_[forcedCount_++] = line;
  }
}

ExactSearch::State ExactSearch::advance() {
  for (budget_ = slice; budget_ > 0 && state_ == State::searching;) {
    bool alive = takeForcedMoves();
    if (alive && placedCount_ == open_.size()) return state_ = State::solved;
    if (alive && deadEnds_ >= restartAt_) {
      restartAt_ += firstRestart + restartAt_ / 2;
      if (depth_ > 0) undoTo(0);
    }
    if (alive) {
      const int square = bestSquareOn(tightestLine());
      decide(square);
      alive = place(square);
    }
    while (!alive) {
      ++deadEnds_;
      if (depth_ == 0) return state_ = State::impossible;
      undoTo(depth_ - 1);
      const int refuted = decisions_[depth_].square;
      isOpen_[refuted] = 0;
      closed_[closedCount_++] = refuted;
      alive = recount(closedCount_ - 1);
    }
  }
  return state_;
}

void ExactSearch::writeTo(Solution& solution) const {
  assert(state_ == State::solved);
  for (const int square : placed_) solution[open_.square(square).row] = open_.square(square).column;
}

// Positive floats order like their bits, so with the line in the lowest bits this is one vectorised minimum.
int ExactSearch::tightestLine() const {
  constexpr int lineMask = (1 << lineBits) - 1;
  int best = INT_MAX;
  for (int line = 0; line < lines_; ++line) {
    const auto count = static_cast<float>(counts_[line]);
    const float score = count * count / static_cast<float>(failures_[line]);
    best = std::min(best, (std::bit_cast<int>(score) & ~lineMask) | line);
  }
  return best & lineMask;
}

// The square whose crossing line has the fewest others.
int ExactSearch::bestSquareOn(int line) {
  int best = 0;
  int bestScore = INT_MAX;
  for (const int square : open_.squaresOn(line)) {
    if (isOpen_[square] == 0) continue;
    const int score = counts_[open_.crossing(line, square)] * 1024 + random_.below(1024);
    if (score < bestScore) best = square;
    bestScore = std::min(score, bestScore);
  }
  return best;
}

void ExactSearch::decide(int square) {
  decisions_[depth_++] = {square, closedCount_, placedCount_};
  std::copy_n(counts_.data(), lines_, counts_.data() + depth_ * lines_);
  budget_ -= lines_;
}

void ExactSearch::undoTo(int depth) {
  const Decision& decision = decisions_[depth];
  for (int index = decision.closed; index < closedCount_; ++index) isOpen_[closed_[index]] = 1;
  std::copy_n(counts_.data() + (depth + 1) * lines_, lines_, counts_.data());
  closedCount_ = decision.closed;
  placedCount_ = decision.placed;
  forcedCount_ = 0;
  depth_ = depth;
}

// False if that leaves a line empty. Whether a square is still open cannot be predicted, so nothing branches on it.
bool ExactSearch::place(int square) {
  const std::array<int, 4>& lines = open_.linesThrough(square);
  placed_[placedCount_++] = square;
  counts_[lines[0]] += filled;
  counts_[lines[1]] += filled;
  int* const isOpen = isOpen_.data();
  int* const closed = closed_.data();
  int count = closedCount_;
  for (const int line : lines) {
    const std::span<const int> squares = open_.squaresOn(line);
    budget_ -= static_cast<int>(squares.size());
    for (const int attacked : squares) {
      closed[count] = attacked;
      count += isOpen[attacked];
      isOpen[attacked] = 0;
    }
  }
  return recount(std::exchange(closedCount_, count));
}

bool ExactSearch::recount(int firstClosed) {
  int* const counts = counts_.data();
  int* const forced = forced_.data();
  int forcedCount = forcedCount_;
  int empty = -1;
  for (const int square : std::span(closed_).subspan(firstClosed, closedCount_ - firstClosed)) {
    for (const int line : std::span(open_.linesThrough(square)).first<2>()) {
      const int count = --counts[line];
      forced[forcedCount] = line;
      forcedCount += static_cast<int>(count == 1);
      empty = count == 0 ? line : empty;
    }
  }
  forcedCount_ = forcedCount;
  if (empty >= 0 && failures_[empty] < filled) ++failures_[empty];
  return empty < 0;
}

bool ExactSearch::takeForcedMoves() {
  for (int next = 0; next < forcedCount_; ++next) {
    if (counts_[forced_[next]] != 1) continue;
    int last = 0;
    for (const int square : open_.squaresOn(forced_[next])) last += square & -isOpen_[square];
    if (!place(last)) return false;
  }
  forcedCount_ = 0;
  return true;
}

}  // namespace nq
