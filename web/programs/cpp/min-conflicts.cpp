// N-Queens by min-conflicts: finds one solution.
// Run: c++ -O2 min-conflicts.cpp && ./a.out [N]
#include <cstdlib>
#include <iostream>
#include <random>
#include <vector>

int n;
std::vector<int> queen;  // each row's column

// @include givens
void print() {
  for (int row = 0; row < n; ++row) {
    std::cout << queen[row] << (row < n - 1 ? ' ' : '\n');
  }
}

int randomBelow(int limit) {
  static std::mt19937 engine(std::random_device{}());
  std::uniform_int_distribution<int> pick(0, limit - 1);
  return pick(engine);
}

int conflicts(int row, int column) {
  int count = 0;
  for (int r = 0; r < n; ++r) {
    if (r == row) continue;
    int apart = std::abs(queen[r] - column);
    if (apart == 0 || apart == std::abs(r - row)) ++count;
  }
  return count;
}

int pairs() {
  int sum = 0;
  for (int r = 0; r < n; ++r) sum += conflicts(r, queen[r]);
  return sum / 2;
}

int attackedRow() {
  while (true) {
    int row = randomBelow(n);
    if (conflicts(row, queen[row]) > 0) return row;
  }
}

// @if givens
bool hasOpenSquare(int row) {
  for (int column = 0; column < n; ++column) {
    if (isOpen(row, column)) return true;
  }
  return false;
}

int randomOpenColumn(int row) {
  while (true) {
    int column = randomBelow(n);
    if (isOpen(row, column)) return column;
  }
}

// @end
int bestColumn(int row) {
  std::vector<int> best;
  int fewest = n;
  for (int column = 0; column < n; ++column) {
    // @if givens
    if (!isOpen(row, column)) continue;
    // @end
    int count = conflicts(row, column);
    if (count < fewest) {
      fewest = count;
      best.clear();
    }
    if (count == fewest) best.push_back(column);
  }
  return best[randomBelow(best.size())];
}

bool solve() {  // @start
  // @if givens
  for (int row = 0; row < n; ++row) {
    if (!hasOpenSquare(row)) return false;
  }
  // @end
  for (int attempt = 1; attempt <= 100; ++attempt) {  // @restart
    for (int row = 0; row < n; ++row) {
      // @if givens
      queen[row] = randomOpenColumn(row);  // @place
      // @else
      queen[row] = randomBelow(n);  // @place
      // @end
    }
    int moves = 0;
    while (pairs() > 0 && moves < 6 * n) {
      int row = attackedRow();  // @pick
      queen[row] = bestColumn(row);  // @move
      ++moves;
    }
    if (pairs() == 0) {
      print();  // @solution
      return true;
    }
  }
  return false;
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;  // @size
  queen.assign(n, -1);
  if (!solve()) {
    std::cerr << "Found no solution.\n";
    return 1;
  }
}
