// N-Queens by forward checking.
// Run: c++ -O2 forward-checking.cpp && ./a.out [N]
#include <cstdlib>
#include <iostream>
#include <set>
#include <vector>

int n;
std::vector<int> queen;  // each row's column
// The columns that are still possible in each row.
std::vector<std::set<int>> domains;

// @include givens
void print() {
  for (int row = 0; row < n; ++row) {
    std::cout << queen[row] << (row < n - 1 ? ' ' : '\n');
  }
}

void strike(int row, int column) {
  for (int r = row + 1; r < n; ++r) {
    domains[r].erase(column - (r - row));  // @strike
    domains[r].erase(column);  // @strike
    domains[r].erase(column + (r - row));  // @strike
  }
}

bool isWipedOut() {
  for (const auto& domain : domains) {
    if (domain.empty()) return true;
  }
  return false;
}

void solve(int row) {  // @start
  if (row == n) {
    print();  // @solution
    return;
  }
  const auto saved = domains;
  for (int column : saved[row]) {
    queen[row] = column;  // @place
    strike(row, column);
    if (!isWipedOut()) {  // @wipe-out
      solve(row + 1);
    }
    queen[row] = -1;  // @remove
    domains = saved;  // @remove
  }
}

int main(int argc, char* argv[]) {
  n = argc > 1 ? std::atoi(argv[1]) : 8;  // @size
  queen.assign(n, -1);
  domains.resize(n);
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      // @if givens
      if (isOpen(r, c)) domains[r].insert(c);
      // @else
      domains[r].insert(c);
      // @end
    }
  }
  solve(0);
}
