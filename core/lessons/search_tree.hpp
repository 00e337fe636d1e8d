#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "lessons/call_stack.hpp"

namespace nq::lessons {

// The search so far, in bounded memory: the path to the current node, and everything that branches off it. A finished
// subtree keeps its shape if it is small, and is otherwise folded into its root.
class SearchTree {
public:
  struct Node {
    int step;  // at which it was entered
    // Below it. Until it is left, these hold the totals of the whole search when it was entered.
    int descendants;
    int solutions;
    std::uint8_t depth;
    std::uint8_t column;
    std::uint8_t deepest;
  };

  void enter(int column, int step, int solutions) {
    path_[depth_++] = size_;
    const auto depth = static_cast<std::uint8_t>(depth_);
    nodes_[size_++] = {step, ++entered_, solutions, depth, static_cast<std::uint8_t>(column), depth};
  }

  void leave(int solutions) {
    const int index = path_[--depth_];
    Node& node = nodes_[index];
    node = totalled(node, solutions);
    if (node.descendants > largestUnfolded || size_ > roomForUnfolded) size_ = index + 1;
    if (depth_ == 0) return;
    Node& parent = nodes_[path_[depth_ - 1]];
    parent.deepest = std::max(parent.deepest, node.deepest);
  }

  [[nodiscard]] int depth() const { return depth_; }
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
  // A node at depth d has at most n - d children, as d columns are taken.
  static constexpr int roomForFolded = maxSize * (maxSize + 1) / 2;

  [[nodiscard]] Node totalled(Node node, int solutions) const {
    node.descendants = entered_ - node.descendants;
    node.solutions = solutions - node.solutions;
    return node;
  }

  std::array<Node, roomForUnfolded + roomForFolded> nodes_{};
  std::array<int, maxSize> path_{};
  int size_ = 0;
  int depth_ = 0;
  int entered_ = 0;
};

}  // namespace nq::lessons
