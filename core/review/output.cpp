#include "review/output.hpp"

#include <algorithm>

#include "board/random.hpp"

namespace nq::review {
namespace {

constexpr std::uint64_t keyOf(int row, int column) {
  return mixed(static_cast<std::uint64_t>(row) * maxMaskedSize + column + 1);
}

}  // namespace

std::vector<Square> Output::board(int number) const {
  const int start = number == 0 ? 0 : ends[number - 1];
  std::vector<Square> squares;
  squares.reserve((ends[number] - start) / 2);
  for (int at = start; at < ends[number]; at += 2) squares.push_back({queens[at], queens[at + 1]});
  return squares;
}

std::uint64_t Fingerprint::hashOf(std::span<const Square> queens, bool transposed) {
  std::uint64_t sum = 0;
  for (const auto [row, column] : queens) sum += transposed ? keyOf(column, row) : keyOf(row, column);
  return mixed(sum);
}

std::uint64_t Fingerprint::hashOf(std::span<const int> columns) {
  std::uint64_t sum = 0;
  for (int row = 0; row < std::ssize(columns); ++row) sum += keyOf(row, columns[row]);
  return mixed(sum);
}

void Fingerprint::add(std::uint64_t hash) {
  hashes_.push_back(hash);
  sum_ += hash;
}

void Fingerprint::sort() { std::ranges::sort(hashes_); }

bool Fingerprint::contains(std::uint64_t hash) const { return std::ranges::binary_search(hashes_, hash); }

}  // namespace nq::review
