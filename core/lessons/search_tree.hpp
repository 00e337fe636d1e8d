#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "board/square.hpp"
#include "lessons/call_stack.hpp"

namespace nq::lessons {

// Bit c stands for column c.
using Mask = std::uint32_t;

// The search so far, in bounded memory: the path to the current node, and everything that branches off it. A finished
// subtree keeps its shape if it is small, and is otherwise folded into its root.
class SearchTree {
public:
  struct Node {
    // The step at which it was entered.
    int step;
    // These two count what lies below it. Until it is left, they hold the whole search's totals when it was entered.
    int descendants;
    int solutions;
    // The columns that were tried and rejected directly below it.
    Mask rejected;
    std::uint8_t depth;
    std::uint8_t row;
    std::uint8_t column;
    std::uint8_t deepest;

    friend bool operator==(const Node&, const Node&) = default;
  };

  void enter(Square square, int step, int solutions) {
    assert(depth_ < maxSize && size_ < std::ssize(nodes_));
    ++nodesByDepth_[depth_];
    path_[depth_++] = size_;
    const auto depth = static_cast<std::uint8_t>(depth_);
    const auto row = static_cast<std::uint8_t>(square.row);
    const auto column = static_cast<std::uint8_t>(square.column);
    nodes_[size_++] = {step, ++entered_, solutions, 0, depth, row, column, depth};
    rejected_[depth_] = 0;
  }

  void reject(int column) { rejected_[depth_] |= Mask{1} << column; }

  void leave(int solutions) {
    assert(depth_ > 0);
    const int index = path_[--depth_];
    Node& node = nodes_[index];
    node = totalled(node, solutions);
    if (node.descendants > largestUnfolded || size_ > roomForUnfolded) size_ = index + 1;
    if (depth_ == 0) return;
    Node& parent = nodes_[path_[depth_ - 1]];
    parent.deepest = std::max(parent.deepest, node.deepest);
  }

  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] Mask rejectedAtRoot() const { return rejected_[0]; }
  // How many nodes have been entered at depth 1, 2 and so on, folded ones included.
  [[nodiscard]] const std::array<int, maxSize>& nodesByDepth() const { return nodesByDepth_; }

  // The square of the path's node at depth `level` + 1.
  [[nodiscard]] Square onPath(int level) const {
    assert(level >= 0 && level < depth_);
    return {nodes_[path_[level]].row, nodes_[path_[level]].column};
  }

  // The nodes are in preorder.
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool isOnPath(int index) const {
    return nodes_[index].depth <= depth_ && path_[nodes_[index].depth - 1] == index;
  }
  [[nodiscard]] Node node(int index, int solutions) const {
    return isOnPath(index) ? totalled(nodes_[index], solutions) : nodes_[index];
  }

private:
  static constexpr int largestUnfolded = 40;
  static constexpr int roomForUnfolded = 400;
  // Each node of the path has at most one child in each column.
  static constexpr int roomForFolded = maxSize * maxSize;

  [[nodiscard]] Node totalled(Node node, int solutions) const {
    node.descendants = entered_ - node.descendants;
    node.solutions = solutions - node.solutions;
    node.rejected = rejected_[node.depth];
    return node;
  }

  std::array<Node, roomForUnfolded + roomForFolded> nodes_{};
  std::array<int, maxSize> path_{};
  // One mask for the root, and one for each node of the path.
  std::array<Mask, maxSize + 1> rejected_{};
  std::array<int, maxSize> nodesByDepth_{};
  int size_ = 0;
  int depth_ = 0;
  int entered_ = 0;
};

}  // namespace nq::lessons
