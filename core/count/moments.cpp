#include "count/moments.hpp"

namespace nq::count {

int momentOf(int n, LineSet lines, Parity parity) {
  int moment = 0;
  for (; lines != 0; lines &= lines - 1) {
    const int distance = 2 * (2 * std::countr_zero(lines) + parity) - (n - 1);
    moment += distance * distance;
  }
  return moment;
}

int largestMoment(int n, LineSet lines, Parity parity, int count) {
  int moment = 0;
  for (; count > 0; --count) {
    const LineSet first = lines & -lines;
    const LineSet last = std::bit_floor(lines);
    const LineSet outermost = momentOf(n, first, parity) > momentOf(n, last, parity) ? first : last;
    moment += momentOf(n, outermost, parity);
    lines ^= outermost;
  }
  return moment;
}

}  // namespace nq::count
