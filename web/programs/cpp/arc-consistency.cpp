// N-Queens by maintaining arc consistency.
// Run: c++ -O2 arc-consistency.cpp && ./a.out [N]
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <set>
#include <utility>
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

// Whether the square leaves row other an option.
bool isSupported(int target, int column, int other) {
  for (int c : domains[other]) {
    int apart = std::abs(c - column);
    if (apart != 0 && apart != std::abs(other - target)) {
      return true;
    }
  }
  return false;
}

// AC-3 on the rows from first down.
// It is false if a domain becomes empty.
bool propagate(int first) {
  std::deque<std::pair<int, int>> queue;
  for (int a = first; a < n; ++a) {
    for (int b = first; b < n; ++b) {
      if (a != b) queue.emplace_back(a, b);  // @queue
    }
  }
  while (!queue.empty()) {
    int target = queue.front().first;
    int other = queue.front().second;
    queue.pop_front();
    std::set<int> kept;
    for (int c : domains[target]) {
      if (isSupported(target, c, other)) kept.insert(c);
    }
    if (kept == domains[target]) continue;  // @keep
    domains[target] = kept;  // @revise
    if (kept.empty()) return false;  // @arc-wipe-out
    for (int third = first; third < n; ++third) {
      if (third == target || third == other) continue;
      auto arc = std::make_pair(third, target);
      if (!std::count(queue.begin(), queue.end(), arc)) {
        queue.push_back(arc);
      }
    }
  }
  return true;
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
    if (propagate(row + 1)) solve(row + 1);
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
  if (propagate(0)) solve(0);
}
