#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "lessons/methods/domains.hpp"

namespace nq::lessons {

// An arc asks whether each option of row `target` leaves row `other` an option.
struct Arc {
  std::int8_t target;
  std::int8_t other;
};

// First in, first out, with no arc in it twice.
class ArcQueue {
public:
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Arc operator[](int index) const {
    assert(index >= 0 && index < size_);
    return arcs_[(front_ + index) % capacity];
  }

  void clear() {
    size_ = 0;
    queued_ = {};
  }

  void push(int target, int other) {
    assert(target != other);
    if ((queued_[target] & bitOf(other)) != 0) return;
    queued_[target] |= bitOf(other);
    arcs_[(front_ + size_++) % capacity] = {static_cast<std::int8_t>(target), static_cast<std::int8_t>(other)};
  }

  Arc pop() {
    const Arc arc = (*this)[0];
    front_ = (front_ + 1) % capacity;
    --size_;
    queued_[arc.target] &= ~bitOf(arc.other);
    return arc;
  }

private:
  static constexpr int capacity = maxSize * maxSize;

  std::array<Arc, capacity> arcs_{};
  // For each target, a bit for each other row whose arc is waiting.
  ByRow<Mask> queued_{};
  int front_ = 0;
  int size_ = 0;
};

// Forward checking with AC-3 over the unfilled rows, before the first queen and after each one.
struct ArcConsistency : Domains {
  ArcQueue queue;
  // How many arcs the latest revision added to the queue.
  int requeued = 0;
  // Whether the latest propagation left every row an option.
  bool consistent = true;

  Steps run() {
    domain = open;
    return search();
  }

  Steps search() {
    co_await propagate();
    if (consistent) co_await solve(0);
  }

  Steps solve(int row) {
    if (row == n) {
      co_yield countSolution();
      co_return;
    }
    for (Mask left = domain[row]; left != 0; left &= left - 1) {
      const int column = firstOf(left);
      co_yield placeOption(row, column);
      if (row < n - 1) co_yield strike(row, column);
      // The strike cannot empty a row: AC-3 kept her square because it leaves every row an option.
      co_await propagate();
      if (consistent) co_await solve(row + 1);
      co_yield takeBack(row, column);
    }
  }

  Steps propagate() {
    consistent = true;
    queueEveryArc();
    if (queue.size() > 0) co_yield show({Event::queue});
    while (queue.size() > 0) {
      const Arc arc = queue.pop();
      co_yield revise(arc.target, arc.other);
      if (consistent) continue;
      queue.clear();
      co_yield show({.event = Event::wipeOut, .row = arc.target, .otherRow = arc.other});
    }
  }

  void queueEveryArc() {
    for (int target = 0; target < n; ++target) {
      for (int other = 0; other < n; ++other) {
        if (target != other && !isFilled(target) && !isFilled(other)) queue.push(target, other);
      }
    }
  }

  // Strikes the options of `target` that attack every option of `other`. Rows that relied on them are asked again.
  Pause revise(int target, int other) {
    beginChange();
    for (Mask left = domain[target]; left != 0; left &= left - 1) {
      const Square square{target, firstOf(left)};
      if (!isSupported(square, other)) strikeOut(square, other);
    }
    const int waiting = queue.size();
    if (changed[target] != 0) {
      consistent = !check(domain[target] == 0);
      for (int third = 0; third < n && consistent; ++third) {
        if (third != target && third != other && !isFilled(third)) queue.push(third, target);
      }
    }
    requeued = queue.size() - waiting;
    return show({.event = Event::revise, .row = target, .otherRow = other});
  }

  bool isSupported(Square square, int other) {
    for (Mask left = domain[other]; left != 0; left &= left - 1) {
      if (!attacks(square, {other, firstOf(left)})) return true;
    }
    return false;
  }

  // Only an arc can empty a row here, so that row still has squares that no queen attacks.
  [[nodiscard]] std::optional<Objection> objectTo(Square square, Move next) const {
    std::optional<Objection> objection = Domains::objectTo(square, next);
    if (objection && objection->kind == Objection::Kind::wipedOut) objection->kind = Objection::Kind::allUnsupported;
    return objection;
  }

  struct Structure : Domains::Structure {
    // The two rows of each waiting arc, from the front of the queue.
    std::vector<int> targets;
    std::vector<int> others;
    int requeued = 0;
  };

  [[nodiscard]] Structure structure() const {
    Structure result{Domains::structure(), {}, {}, latest.event == Event::revise ? requeued : 0};
    for (int index = 0; index < queue.size(); ++index) {
      result.targets.push_back(queue[index].target);
      result.others.push_back(queue[index].other);
    }
    return result;
  }
};

}  // namespace nq::lessons
