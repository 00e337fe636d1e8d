#pragma once

#include "count/board_lines.hpp"

// The queens of one colour need a diagonal and an antidiagonal each, so they cannot all be near the centre.
// A line's moment is the square of twice its distance from the centre; the moment of queens is the sum over their
// rows and columns.
namespace nq::count {

// The least moment that this many queens of one colour can have.
constexpr int leastMoment(int queens) { return 4 * queens * (queens * queens - 1) / 3; }

int momentOf(int n, LineSet lines, Parity parity);

// The largest moment that `count` of these lines can have: that of the outermost ones.
int largestMoment(int n, LineSet lines, Parity parity, int count);

}  // namespace nq::count
