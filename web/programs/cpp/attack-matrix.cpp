// N-Queens by counting the attacks on each square.
// Run: c++ -O2 attack-matrix.cpp && ./a.out [N]
#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queen;  // each row's column
std::vector<std::vector<int>> attacks;

// @include givens
void print(int lastColumn) {
  for (int row = 0; row < n - 1; ++row) {
    std::cout << queen[row] << ' ';
  }
  std::cout << lastColumn << '\n';
}

void mark(int row, int column, int change) {
  for (int below = row + 1; below < n; ++below) {
    int left = column - (below - row);
    int right = column + (below - row);
    attacks[below][column] += change;
    if (left >= 0) attacks[below][left] += change;
    if (right < n) attacks[below][right] += change;
  }
}

void solve(int row) {  // @start
  for (int column = 0; column < n; ++column) {  // @dead-end
    if (attacks[row][column] > 0) continue;  // @test
    if (row == n - 1) {
      print(column);  // @solution
    } else {
      queen[row] = column;  // @place
      mark(row, column, +1);  // @place
      solve(row + 1);
      mark(row, column, -1);  // @remove
      queen[row] = -1;  // @remove
    }
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;  // @size
  queen.assign(n, -1);
  attacks.assign(n, std::vector<int>(n));
  // @if givens
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (!isOpen(r, c)) attacks[r][c] = 1;
    }
  }
  // @end
  solve(0);
}
