#pragma once

#include <cstdint>
#include <vector>

#include "board/random.hpp"
#include "search/free_board.hpp"

namespace nq {

// Keeps one queen in every row and column, and swaps columns until no two share a diagonal (Sosič and Gu). It is quick
// on large, loose boards, and can never tell that there is no solution.
class LocalSearch {
public:
  // `board` is null for an empty board, which is too large to describe; otherwise it must outlive the search.
  LocalSearch(int n, const FreeBoard* board, std::uint64_t seed);

  // Does a slice of work. True once no queen is in trouble.
  bool advance();
  // How many queens have been put down. After the last, repairs begin.
  [[nodiscard]] int placed() const { return placed_; }
  [[nodiscard]] int size() const { return static_cast<int>(columns_.size()); }
  // The column for each free row. That ends the search.
  std::vector<int> takeColumns() { return std::move(columns_); }

private:
  [[nodiscard]] int rowOf(int queen) const { return board_ != nullptr ? board_->rows()[queen] : queen; }
  [[nodiscard]] int troubleAt(int queen, int column) const;
  [[nodiscard]] bool isInTrouble(int queen) const { return troubleAt(queen, columns_[queen]) > 2; }
  void add(int queen, int change);
  void placeNext();
  void repair(int queen);
  void suspect(int queen);

  int n_;
  const FreeBoard* board_;
  Random random_;
  std::vector<int> columns_;
  std::vector<std::uint8_t> onDiagonal_;
  std::vector<std::uint8_t> onAntidiagonal_;
  std::vector<int> suspects_;  // holds at least one queen of every conflict
  std::vector<bool> isSuspect_;
  int placed_ = 0;
  int lastPartner_ = -1;
  int budget_ = 0;
};

}  // namespace nq
