#include "search/tree.hpp"

#include "board/random.hpp"

namespace nq {
namespace {

constexpr double secondsPerWork = 2.5e-9;

int workOfMove(const Position& position) { return 4 + position.rowsLeft(); }

// One copy of the inlined loop serves all callers but the hot one.
[[gnu::noinline]] void play(Position& from, Position& to) { to.follow(from, from.takeMove()); }

}  // namespace

Tree::Tree(std::span<const ColumnSet> open) : root_(open), path_(open.size() + 1), solution_(open.size()) {
  path_[0] = root_;
}

inline void Tree::descend() {
  Position& position = path_[depth_];
  const Position::Move move = position.takeMove();
  solution_[position.row(move.entry)] = move.column;
  path_[++depth_].follow(position, move);
}

void Tree::restrictTo(std::uint32_t part, std::uint32_t parts) {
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
    descend();
    part /= moves;
    parts = (parts - move + moves - 1) / moves;
  }
}

bool Tree::next(int& budget) {
  while (budget > 0 && depth_ >= 0) {
    Position& position = path_[depth_];
    if (!position.hasMoves()) {
      --depth_;
    } else if (position.rowsLeft() == 1) {
      solution_[position.row(0)] = position.takeMove().column;
      return true;
    } else {
      budget -= workOfMove(position);
      descend();
    }
  }
  return false;
}

TreeEstimate estimateTree(std::span<const ColumnSet> open, int probes) {
  const Position root(open);
  Random random(1);
  double solutions = 0;
  double work = 0;
  for (int probe = 0; probe < probes; ++probe) {
    Position position = root;
    // Each position on the walk stands for `peers` others of its depth.
    for (double peers = 1; position.hasMoves(); play(position, position)) {
      peers *= position.moves();
      work += peers * workOfMove(position);
      if (position.rowsLeft() == 1) solutions += peers;
      for (int skip = random.below(position.moves()); skip > 0; --skip) position.takeMove();
    }
  }
  return {solutions / probes, work / probes * secondsPerWork};
}

}  // namespace nq
