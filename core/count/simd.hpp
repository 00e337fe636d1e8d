#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// 128-bit vectors. Native builds, which are for tests, use the portable branches.
namespace nq::count {

static_assert(std::endian::native == std::endian::little, "bit i of a vector must be in byte i / 8 and word i / 64");

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using AnyBytes = std::uint8_t __attribute__((vector_size(16), may_alias));
using Shorts = std::uint16_t __attribute__((vector_size(16)));
using Words = std::uint64_t __attribute__((vector_size(16)));

// One cache line.
struct alignas(64) Block {
  static constexpr int vectors = 4;
  static constexpr int words = 2 * vectors;
  static constexpr int bits = 64 * words;

  Words vector[vectors];

  [[gnu::always_inline]] friend Block operator&(const Block& a, const Block& b) {
    return {a.vector[0] & b.vector[0], a.vector[1] & b.vector[1], a.vector[2] & b.vector[2], a.vector[3] & b.vector[3]};
  }
};

#ifdef __wasm_simd128__

inline bool any(Words v) { return wasm_v128_any_true(v); }
inline Bytes bitsPerByte(Words v) { return wasm_i8x16_popcnt(v); }
inline Shorts lowHalf(Bytes v) { return wasm_u16x8_extend_low_u8x16(v); }
inline Shorts highHalf(Bytes v) { return wasm_u16x8_extend_high_u8x16(v); }

// Bit w tells whether word w has a bit set.
inline unsigned nonzeroWords(const Block& block) {
  const auto isZero = [&](int v) { return wasm_i64x2_eq(block.vector[v], Words{}); };
  const v128_t low = wasm_i16x8_narrow_i32x4(isZero(0), isZero(1));
  const v128_t high = wasm_i16x8_narrow_i32x4(isZero(2), isZero(3));
  return wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(low, high), Words{})) ^ 0xff;
}

// Four products in each sum. Needs factors below 2^15.
inline Words sumsOfProducts(Shorts a, Shorts b) {
  const auto pairs = std::bit_cast<Words>(wasm_i32x4_dot_i16x8(a, b));
  return (pairs & 0xffffffff) + (pairs >> 32);
}

#else

inline bool any(Words v) { return (v[0] | v[1]) != 0; }

inline Bytes bitsPerByte(Words v) {
  v -= v >> 1 & 0x5555555555555555;
  v = (v & 0x3333333333333333) + (v >> 2 & 0x3333333333333333);
  return std::bit_cast<Bytes>((v + (v >> 4)) & 0x0f0f0f0f0f0f0f0f);
}

inline Shorts lowHalf(Bytes v) { return Shorts{v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]}; }
inline Shorts highHalf(Bytes v) { return Shorts{v[8], v[9], v[10], v[11], v[12], v[13], v[14], v[15]}; }

inline unsigned nonzeroWords(const Block& block) {
  unsigned flags = 0;
  for (int w = 0; w < Block::words; ++w) flags |= static_cast<unsigned>(block.vector[w / 2][w % 2] != 0) << w;
  return flags;
}

inline Words sumsOfProducts(Shorts a, Shorts b) {
  Words sums{};
  for (int i = 0; i < 8; ++i) {
    assert(a[i] < 1 << 15 && b[i] < 1 << 15);
    sums[i / 4] += std::uint64_t{a[i]} * b[i];
  }
  return sums;
}

#endif

constexpr int shortsPerVector = 8;
constexpr int padded(int shorts) { return (shorts + shortsPerVector - 1) / shortsPerVector * shortsPerVector; }

inline Shorts load(const std::uint16_t* first) {
  Shorts eight;
  std::memcpy(&eight, first, sizeof eight);
  return eight;
}

inline void store(std::uint16_t* first, Shorts eight) { std::memcpy(first, &eight, sizeof eight); }

using ShortSquare = std::array<Shorts, shortsPerVector>;

// Three perfect shuffles transpose 8 × 8 numbers.
[[gnu::always_inline]] inline ShortSquare transposed(ShortSquare rows) {
#pragma GCC unroll 3
  for (int round = 0; round < 3; ++round) {
    const ShortSquare old = rows;
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      rows[2 * i] = __builtin_shufflevector(old[i], old[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
      rows[2 * i + 1] = __builtin_shufflevector(old[i], old[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
    }
  }
  return rows;
}

}  // namespace nq::count
