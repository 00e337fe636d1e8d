#include "search/tree.hpp"

#include <algorithm>
#include <cassert>

#include "board/random.hpp"

namespace nq {

Tree::Tree(std::span<const ColumnSet> open) : root_(open), path_(open.size() + 1), solution_(open.size()) {
  path_[0] = root_;
}

void Tree::restrictTo(std::uint32_t part, std::uint32_t parts) {
  assert(part < parts);
  path_[0] = root_;
  depth_ = 0;
  // A position deals its parts out to its moves in turn or, if it has more moves than parts, its moves to its parts.
  for (;;) {
    Position& position = path_[depth_];
    const std::uint32_t moves = position.moves();
    if (moves == 0) return;
    if (parts <= moves || position.rowsLeft() == 1) return position.thinMoves(part, parts);
    const std::uint32_t move = part % moves;
    position.thinMoves(move, moves);
    const Square queen = position.takeMove();
    solution_[queen.row] = queen.column;
    path_[++depth_].follow(position, queen);
    part /= moves;
    parts = (parts - move + moves - 1) / moves;
  }
}

bool Tree::next(int& budget) {
  Position* position = path_.data() + std::max(depth_, 0);
  int* const columns = solution_.data();
  int depth = depth_;
  int left = budget;
  bool found = false;
  while (left > 0 && depth >= 0) {
    if (!position->hasMoves()) {
      position -= --depth >= 0 ? 1 : 0;
      continue;
    }
    const Square move = position->takeMove();
    columns[move.row] = move.column;
    found = position->rowsLeft() == 1;
    if (found) break;
    position[1].follow(*position, move);
    --left;
    if (!position[1].hasMoves()) continue;
    ++position;
    ++depth;
  }
  depth_ = depth;
  budget = left;
  return found;
}

TreeEstimate estimateTree(std::span<const ColumnSet> open, int probes) {
  const Position root(open);
  Random random(1);
  double solutions = 0;
  double moves = 0;
  for (int probe = 0; probe < probes; ++probe) {
    Position position = root;
    // Each position on the walk stands for `peers` others of its depth.
    for (double peers = 1; position.hasMoves(); position.follow(position, position.takeMove())) {
      peers *= position.moves();
      moves += peers;
      if (position.rowsLeft() == 1) solutions += peers;
      for (int skip = random.below(position.moves()); skip > 0; --skip) position.takeMove();
    }
  }
  return {solutions / probes, moves / probes, moves / probes * secondsPerMove(root.rowsLeft())};
}

}  // namespace nq
