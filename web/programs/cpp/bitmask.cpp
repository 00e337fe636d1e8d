// N-Queens by backtracking with bit masks.
// Run: c++ -O2 bitmask.cpp && ./a.out [N]
#include <bitset>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queen;  // each row's column

using Mask = std::uint64_t;
Mask full;  // a bit for each column
// @if givens
std::vector<Mask> allowed;
// @end

// @include givens
void print() {
  for (int row = 0; row < n; ++row) {
    std::cout << queen[row] << (row < n - 1 ? ' ' : '\n');
  }
}

void solve(int row, Mask columns,  // @start
           Mask falling, Mask rising) {
  if (row == n) {
    print();  // @solution
    return;
  }
  Mask free = full & ~(columns | falling | rising);  // @scan
  // @if givens
  free &= allowed[row];  // @scan
  // @end
  while (free != 0) {
    Mask bit = free & -free;  // the lowest 1  // @lowest
    // Its column is the number of bits below it.
    int column = std::bitset<64>(bit - 1).count();
    free ^= bit;
    queen[row] = column;  // @place
    solve(row + 1, columns | bit,  // @place
          ((falling | bit) << 1) & full,  // @place
          (rising | bit) >> 1);  // @place
    queen[row] = -1;  // @remove
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;  // @size
  queen.assign(n, -1);
  full = (Mask(1) << n) - 1;
  // @if givens
  allowed.resize(n);
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (isOpen(r, c)) allowed[r] |= Mask(1) << c;
    }
  }
  // @end
  solve(0, 0, 0, 0);
}
