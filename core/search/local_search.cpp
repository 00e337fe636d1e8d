#include "search/local_search.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

namespace nq {
namespace {

constexpr int slice = 30'000;
constexpr int placingTries = 128;
constexpr int mostPartners = 2'000;
// A closed square is worse than an attack, which the other queen could end.
constexpr int closedTrouble = 2;

}  // namespace

LocalSearch::LocalSearch(int n, const FreeBoard* board, std::uint64_t seed)
    : n_(n),
      board_(board),
      random_(seed),
      columns_(board != nullptr ? board->columns() : std::vector<int>(n)),
      onDiagonal_(diagonalCount(n)),
      onAntidiagonal_(diagonalCount(n)),
      isSuspect_(n) {
  for (int column = 0; board == nullptr && column < n; ++column) columns_[column] = column;
}

bool LocalSearch::advance() {
  for (budget_ = slice; budget_ > 0; --budget_) {
    if (placed_ < size()) {
      placeNext();
      continue;
    }
    if (suspects_.empty()) return true;
    int& queen = suspects_[random_.below(static_cast<int>(suspects_.size()))];
    if (isInTrouble(queen)) {
      repair(queen);
    } else {
      isSuspect_[queen] = false;
      queen = suspects_.back();
      suspects_.pop_back();
    }
  }
  return false;
}

// A queen who stands there counts herself, once on each diagonal.
inline int LocalSearch::troubleAt(int queen, int column) const {
  const Square square{rowOf(queen), column};
  const bool closed = board_ != nullptr && !board_->isOpen(square);
  return onDiagonal_[diagonalOf(square, n_)] + onAntidiagonal_[antidiagonalOf(square)] + (closed ? closedTrouble : 0);
}

void LocalSearch::add(int queen, int change) {
  const Square square{rowOf(queen), columns_[queen]};
  onDiagonal_[diagonalOf(square, n_)] += change;
  onAntidiagonal_[antidiagonalOf(square)] += change;
}

void LocalSearch::suspect(int queen) {
  if (isSuspect_[queen]) return;
  isSuspect_[queen] = true;
  suspects_.push_back(queen);
}

void LocalSearch::placeNext() {
  const int queen = placed_++;
  int other = queen;
  bool safe = false;
  for (int tries = 0; tries < placingTries && !safe; ++tries, --budget_) {
    other = queen + random_.below(size() - queen);
    safe = troubleAt(queen, columns_[other]) == 0;
  }
  std::swap(columns_[queen], columns_[other]);
  add(queen, 1);
  if (!safe) suspect(queen);
}

// Takes the first swap that helps or, failing that, the least harmful one, which walks out of a local minimum.
void LocalSearch::repair(int queen) {
  const int column = columns_[queen];
  add(queen, -1);
  const int before = troubleAt(queen, column);
  int best = queen;
  int bestChange = INT_MAX;
  int other = random_.below(size());
  for (int tries = std::min(size(), mostPartners); tries > 0 && bestChange >= 0; --tries, --budget_) {
    other = other + 1 == size() ? 0 : other + 1;
    if (other == queen || other == lastPartner_) continue;
    const int otherColumn = columns_[other];
    // Two queens who share a diagonal still share one after the swap.
    const bool facing = std::abs(rowOf(queen) - rowOf(other)) == std::abs(column - otherColumn);
    const int after = troubleAt(queen, otherColumn) + troubleAt(other, column) + static_cast<int>(facing);
    const int change = after - before - (troubleAt(other, otherColumn) - 2);
    if (change < bestChange) best = other;
    bestChange = std::min(change, bestChange);
  }
  // Harm is rarely worth it while another queen may have a better move.
  if (best != queen && (bestChange <= 0 || random_.below(8 * static_cast<int>(suspects_.size())) == 0)) {
    add(best, -1);
    std::swap(columns_[queen], columns_[best]);
    add(best, 1);
    suspect(best);
    lastPartner_ = best;
  }
  add(queen, 1);
}

}  // namespace nq
