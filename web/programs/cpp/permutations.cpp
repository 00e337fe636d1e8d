// N-Queens by trying every permutation.
// Run: c++ -O2 permutations.cpp && ./a.out [N]
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>

int n;
// Row r of the matrix has its 1 in column queen[r].
std::vector<int> queen;

// @include givens
void print() {
  for (int row = 0; row < n; ++row) {
    std::cout << queen[row] << (row < n - 1 ? ' ' : '\n');
  }
}

bool isSolution() {
  for (int below = 0; below < n; ++below) {
    // @if givens
    if (!isOpen(below, queen[below])) return false;  // @closed
    // @end
    for (int above = 0; above < below; ++above) {
      int apart = std::abs(queen[above] - queen[below]);
      if (apart == below - above) return false;  // @diagonal
    }
  }
  return true;  // @safe
}

void solve(int row) {  // @start
  if (row == n - 1) {
    if (isSolution()) {
      print();  // @solution
    }
    return;
  }
  for (int other = row; other < n; ++other) {
    std::swap(queen[row], queen[other]);  // @swap
    solve(row + 1);
    std::swap(queen[row], queen[other]);  // @swap-back
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;  // @size
  for (int row = 0; row < n; ++row) queen.push_back(row);
  solve(0);
}
