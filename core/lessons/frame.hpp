#pragma once

#include <cstdint>
#include <vector>

#include "lessons/stepper.hpp"

// A lesson's current step as plain values, built only on request.
namespace nq::lessons {

// Why a square is turned down. The first four match Line.
enum class Reason { row, column, diagonal, antidiagonal, blocked, accepted };

struct Rejection {
  Reason reason = Reason::accepted;
  Square queen{none, none};

  friend bool operator==(const Rejection&, const Rejection&) = default;
};

// Finds what the method's test of the square would meet first: a given, or one of the queens placed so far.
Rejection rejectionOf(const Stepper& stepper, Square square);

struct Frame : Action {
  int step = 0;
  int solutions = 0;
  std::uint64_t squaresTried = 0;
  std::uint64_t queensPlaced = 0;
  std::uint64_t checks = 0;
  Rejection rejection;
  // The column of each row's queen, or `none`. A solution is given whole, even if its last queen was only counted.
  std::vector<int> columns;

  friend bool operator==(const Frame&, const Frame&) = default;
};

Frame frameOf(const Stepper& stepper);

// For each square, row by row, a mask of the rows whose queens attack it. Fixed queens count from the start.
std::vector<int> attackersOf(const Lesson& lesson);

struct TreeNode : SearchTree::Node {
  bool onPath = false;

  friend bool operator==(const TreeNode&, const TreeNode&) = default;
};

// The nodes come in preorder, without the root.
std::vector<TreeNode> treeOf(const Lesson& lesson);

}  // namespace nq::lessons
