#pragma once

#include <cassert>
#include <cstdint>
#include <numeric>

namespace nq {

// A permutation of the numbers below `count` that strides by the golden ratio, so that any run spreads evenly.
constexpr std::uint32_t shuffled(std::uint32_t number, std::uint32_t count) {
  assert(number < count);
  std::uint64_t stride = std::uint64_t{count} * 0x9e3779b9 >> 32;
  while (std::gcd(stride, count) != 1) ++stride;
  return static_cast<std::uint32_t>((number + std::uint64_t{1}) * stride % count);
}

}  // namespace nq
