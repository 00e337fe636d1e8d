// N-Queens by searching half and reflecting.
// Run: c++ -O2 mirror.cpp && ./a.out [N]
#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queen;  // each row's column
std::vector<bool> columns, falling, rising;
bool mirrored;  // whether to print reflections too

// @include givens
void print(bool reflected) {
  for (int row = 0; row < n; ++row) {
    int c = reflected ? n - 1 - queen[row] : queen[row];
    std::cout << c << (row < n - 1 ? ' ' : '\n');
  }
}

// @if givens
bool isSymmetric() {
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (isOpen(r, c) != isOpen(r, n - 1 - c)) {
        return false;
      }
    }
  }
  return true;
}

// @end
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

void solve(int row, int first, int last) {
  if (row == n) {
    print(false);  // @solution
    if (mirrored) print(true);
    return;
  }
  for (int column = first; column <= last; ++column) {
    if (isFree(row, column)) {
      queen[row] = column;  // @place
      setFlags(row, column, true);  // @place
      solve(row + 1, 0, n - 1);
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
  // @if givens
  int half = isSymmetric() ? n / 2 : 0;  // @start
  // @else
  int half = n / 2;  // @start
  // @end
  if (half > 0) {
    mirrored = true;
    solve(0, 0, half - 1);  // @half
  }
  if (2 * half < n) {  // the columns in between
    mirrored = false;
    solve(0, half, n - 1 - half);  // @rest
  }
}
