// N-Queens by filling the tightest row first.
// Run: c++ -O2 mrv.cpp && ./a.out [N]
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
  for (int r = 0; r < n; ++r) {
    if (queen[r] != -1) continue;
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

// The topmost of those with the smallest domain.
int tightestRow() {
  int best = -1, fewest = n + 1;
  for (int r = 0; r < n; ++r) {
    int options = domains[r].size();
    if (queen[r] == -1 && options < fewest) {
      best = r;
      fewest = options;
    }
  }
  return best;
}

void solve(int placed) {  // @start
  if (placed == n) {
    print();  // @solution
    return;
  }
  int row = tightestRow();  // @choose
  const auto saved = domains;
  for (int column : saved[row]) {
    queen[row] = column;  // @place
    strike(row, column);
    if (!isWipedOut()) {  // @wipe-out
      solve(placed + 1);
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
