#include "review/fingerprint.hpp"

#include <algorithm>

#include "board/random.hpp"

namespace nq::review {
namespace {

constexpr std::uint64_t keyOf(Square square) {
  return mixed(mixed(static_cast<std::uint64_t>(square.row) + 1) + static_cast<std::uint64_t>(square.column) + 1);
}

}  // namespace

std::uint64_t hashOf(std::span<const Square> queens, Symmetry symmetry, int n) {
  std::uint64_t sum = 0;
  for (const Square queen : queens) sum += keyOf(imageOf(queen, symmetry, n));
  return mixed(sum);
}

std::uint64_t hashOf(std::span<const int> columns) {
  std::uint64_t sum = 0;
  for (int row = 0; row < std::ssize(columns); ++row) sum += keyOf({row, columns[row]});
  return mixed(sum);
}

std::uint64_t hashOfClass(std::span<const Square> queens, int n) {
  std::uint64_t least = UINT64_MAX;
  for (const Symmetry symmetry : allSymmetries) least = std::min(least, hashOf(queens, symmetry, n));
  return least;
}

void Fingerprint::add(std::uint64_t hash) {
  hashes_.push_back(hash);
  sum_ += hash;
}

void Fingerprint::sort() {
  std::sort(hashes_.begin(), hashes_.end());
  different_ = 0;
  for (int at = 0; at < size(); ++at) different_ += at == 0 || hashes_[at] != hashes_[at - 1] ? 1 : 0;
}

bool Fingerprint::contains(std::uint64_t hash) const {
  const int rank = rankOf(hash);
  return rank < size() && hashes_[rank] == hash;
}

int Fingerprint::rankOf(std::uint64_t hash) const {
  return static_cast<int>(std::ranges::lower_bound(hashes_, hash) - hashes_.begin());
}

bool Fingerprint::hasEachEquallyOften() const {
  if (different_ == 0 || size() % different_ != 0) return false;
  const int copies = size() / different_;
  for (int at = 0; at < size(); at += copies) {
    if (hashes_[at] != hashes_[at + copies - 1]) return false;
  }
  return true;
}

}  // namespace nq::review
