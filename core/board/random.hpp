#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <utility>

namespace nq {

// The finaliser of SplitMix64, which also serves as a hash. Like Random, it must never change.
constexpr std::uint64_t mixed(std::uint64_t value) {
  value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
  value = (value ^ value >> 27) * 0x94d049bb133111eb;
  return value ^ value >> 31;
}

// SplitMix64 (Steele, Lea and Flood). The standard distributions differ between libraries, and a seed in a link
// must give the same board everywhere and for ever, so nothing here may change.
class Random {
public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return mixed(state_ += 0x9e3779b97f4a7c15); }

  // From 0 to bound - 1.
  constexpr int below(int bound) {
    assert(bound > 0);
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }

  template <class Item>
  constexpr void shuffle(std::span<Item> items) {
    for (int size = static_cast<int>(items.size()); size > 1; --size) std::swap(items[size - 1], items[below(size)]);
  }

private:
  std::uint64_t state_;
};

}  // namespace nq
