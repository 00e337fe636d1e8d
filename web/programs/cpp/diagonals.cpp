// N-Queens by keeping a flag for each line.
// Run: c++ -O2 diagonals.cpp && ./a.out [N]
#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queen;  // each row's column
std::vector<bool> columns, falling, rising;

// @include givens
void print() {
  for (int row = 0; row < n; ++row) {
    std::cout << queen[row] << (row < n - 1 ? ' ' : '\n');
  }
}

// Adding n - 1 keeps the index from going below 0.
void setFlags(int row, int column, bool taken) {
  columns[column] = taken;
  falling[column - row + n - 1] = taken;
  rising[column + row] = taken;
}

bool isFree(int row, int column) {
  // @if givens
  if (!isOpen(row, column)) return false;  // @closed
  // @end
  if (columns[column]) return false;  // @column
  if (falling[column - row + n - 1]) return false;  // @falling
  if (rising[column + row]) return false;  // @rising
  return true;  // @safe
}

void solve(int row) {  // @start
  if (row == n) {
    print();  // @solution
    return;
  }
  for (int column = 0; column < n; ++column) {
    if (isFree(row, column)) {
      queen[row] = column;  // @place
      setFlags(row, column, true);  // @place
      solve(row + 1);
      setFlags(row, column, false);  // @remove
      queen[row] = -1;  // @remove
    }
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;  // @size
  queen.assign(n, -1);
  columns.resize(n);
  falling.resize(2 * n - 1);
  rising.resize(2 * n - 1);
  solve(0);
}
