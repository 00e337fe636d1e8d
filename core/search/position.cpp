#include "search/position.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

namespace nq {
namespace {

using count::Bytes;
using count::Shorts;

// A queen's attacks on a plane without edges, with her line at `centre`. Entry [centre + p][centre + d] holds those on
// the line d lines away, for the eight squares that start p squares before her own. One unaligned load fits a band.
constexpr int centre = maxMaskedSize;
using Strip = std::array<std::uint8_t, 2 * centre>;
std::array<Strip, 2 * centre> attacks;
Strip ownLine;

void fillTables() {
  ownLine[centre] = 0xff;
  for (int place = -centre; place < centre; ++place) {
    for (int away = -centre; away < centre; ++away) {
      std::uint8_t& bits = attacks[centre + place][centre + away] = ownLine[centre + away];
      for (const int square : {place - away, place, place + away})
        if (square >= 0 && square < 8) bits |= 1 << square;
    }
  }
}

Bytes load(const Strip& strip, int start) {
  Bytes bytes;
  std::memcpy(&bytes, &strip[start], sizeof bytes);
  return bytes;
}

Shorts least(Shorts a, Shorts b) { return a < b ? a : b; }

}  // namespace

[[gnu::always_inline]] inline std::uint64_t Position::squaresOn(int line, int bands, int bytes) const {
  const auto number = static_cast<unsigned>(line);
  const Bytes* band = &vectors_[(number / maxMaskedSize * bands + number % maxMaskedSize / lanes) * (1 + bytes)];
  const auto* lane = reinterpret_cast<const std::uint8_t*>(band + 1) + number % lanes;
  std::uint64_t squares = 0;
  for (int byte = 0; byte < bytes; ++byte) squares |= std::uint64_t{lane[byte * lanes]} << 8 * byte;
  return squares;
}

[[gnu::always_inline]] inline void Position::place(const Position& parent, Square queen, int bands, int bytes) {
  const Bytes* from = parent.vectors_.data();
  Bytes* to = vectors_.data();
  Shorts tightest = ~Shorts{};  // open squares * 256 + line
  for (int side = 0; side < 2; ++side) {
    const int line = side == 0 ? queen.row : queen.column;
    const int along = side == 0 ? queen.column : queen.row;
    for (int band = 0; band < bands; ++band) {
      const int start = centre + band * lanes - line;
      const Bytes filled = *to++ = *from++ | load(ownLine, start);
      Bytes counts{};
      for (int byte = 0; byte < bytes; ++byte) {
        const Bytes open = *to++ = *from++ & ~load(attacks[centre + along - 8 * byte], start);
        counts += count::bitsPerByte(std::bit_cast<count::Words>(open));
      }
      counts |= filled;
      const Bytes lines = Bytes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} +
                          static_cast<std::uint8_t>(side * maxMaskedSize + band * lanes);
      const Bytes low = __builtin_shufflevector(lines, counts, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      const Bytes high =
          __builtin_shufflevector(lines, counts, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
      tightest = least(tightest, least(std::bit_cast<Shorts>(low), std::bit_cast<Shorts>(high)));
    }
  }
  tightest = least(tightest, __builtin_shufflevector(tightest, tightest, 4, 5, 6, 7, 0, 1, 2, 3));
  tightest = least(tightest, __builtin_shufflevector(tightest, tightest, 2, 3, 0, 1, 6, 7, 4, 5));
  tightest = least(tightest, __builtin_shufflevector(tightest, tightest, 1, 0, 3, 2, 5, 4, 7, 6));
  line_ = tightest[0] & 0xff;
  choices_ = squaresOn(line_, bands, bytes);
}

Position::Position(std::span<const ColumnSet> open)
    : bands_((static_cast<int>(open.size()) + lanes - 1) / lanes),
      bytes_(std::max(2, (static_cast<int>(open.size()) + 7) / 8)),
      left_(static_cast<int>(open.size())),
      vectors_{} {
  assert(open.size() <= maxMaskedSize);
  if (ownLine[centre] == 0) fillTables();
  const int n = left_;
  const auto at = [this](int side, int line, int vector) -> std::uint8_t& {
    return reinterpret_cast<std::uint8_t*>(
        &vectors_[(side * bands_ + line / lanes) * (1 + bytes_) + vector])[line % lanes];
  };
  for (int line = n; line < bands_ * lanes; ++line) at(0, line, 0) = at(1, line, 0) = 0xff;
  for (int row = 0; row < n; ++row) {
    for (ColumnSet rest = open[row]; rest != 0; rest &= rest - 1) {
      const int column = std::countr_zero(rest);
      at(0, row, 1 + column / 8) |= 1 << column % 8;
      at(1, column, 1 + row / 8) |= 1 << row % 8;
    }
  }
  for (int index = 0; index < 2 * n; ++index) {
    const int line = index / n * maxMaskedSize + index % n;
    const std::uint64_t squares = squaresOn(line, bands_, bytes_);
    if (index > 0 && std::popcount(squares) >= moves()) continue;
    line_ = line;
    choices_ = squares;
  }
}

void Position::follow(const Position& parent, Square queen) {
  bands_ = parent.bands_;
  bytes_ = parent.bytes_;
  left_ = parent.left_ - 1;
  // Boards up to 16 get a copy without loops.
  if (bands_ == 1) return place(parent, queen, 1, 2);
  place(parent, queen, bands_, bytes_);
}

void Position::thinMoves(int first, int stride) {
  std::uint64_t rest = choices_;
  for (int move = 0; rest != 0; ++move, rest &= rest - 1)
    if (move % stride != first) choices_ &= ~(rest & -rest);
}

void Position::branchOnRow(int row, ColumnSet among) {
  line_ = row;
  if (choices_ != 0) choices_ = squaresOn(row, bands_, bytes_) & among;
}

}  // namespace nq
