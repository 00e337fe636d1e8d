// The bitmask solver of the textbooks, with mirror symmetry: the baseline that the benchmark builds natively.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace {

std::uint64_t countBelow(std::uint32_t all, std::uint32_t columns, std::uint32_t left, std::uint32_t right) {
  if (columns == all) return 1;
  std::uint64_t count = 0;
  for (std::uint32_t open = all & ~(columns | left | right); open != 0; open &= open - 1) {
    const std::uint32_t queen = open & -open;
    count += countBelow(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return count;
}

}  // namespace

int main(int argc, char** argv) {
  const long n = argc == 2 ? std::strtol(argv[1], nullptr, 10) : 0;
  if (n < 1 || n > 27) {
    std::fputs("usage: textbook N, from 1 to 27\n", stderr);
    return 2;
  }
  std::uint64_t count = 0;
  for (int column = 0; 2 * column < n; ++column) {
    const std::uint32_t queen = 1U << column;
    const int mirrorImages = 2 * column + 1 == n ? 1 : 2;
    count += mirrorImages * countBelow((1U << n) - 1, queen, queen << 1, queen >> 1);
  }
  std::printf("%llu\n", static_cast<unsigned long long>(count));
}
