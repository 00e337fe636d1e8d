// N-Queens by backtracking.
// Run: c++ -O2 backtracking.cpp && ./a.out [N]
#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queen;  // each row's column

// @include givens
void print() {
  for (int row = 0; row < n; ++row) {
    std::cout << queen[row] << (row < n - 1 ? ' ' : '\n');
  }
}

bool isSafe(int row, int column) {
  // @if givens
  if (!isOpen(row, column)) return false;  // @closed
  // @end
  for (int above = 0; above < row; ++above) {
    int apart = std::abs(queen[above] - column);
    if (apart == 0) return false;  // @column
    if (apart == row - above) return false;  // @diagonal
  }
  return true;  // @safe
}

void solve(int row) {  // @start
  if (row == n) {
    print();  // @solution
    return;
  }
  for (int column = 0; column < n; ++column) {
    if (isSafe(row, column)) {
      queen[row] = column;  // @place
      solve(row + 1);
      queen[row] = -1;  // @remove
    }
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;  // @size
  queen.assign(n, -1);
  solve(0);
}
