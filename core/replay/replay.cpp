#include "replay/replay.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace nq::replay {
namespace {

constexpr std::size_t bytesPerSlice = 1 << 17;
// With their numbers swapped, fewer moves than this can look like a search by chance.
constexpr std::size_t movesToProveSwap = 3;

// A wrong search must not be excused by a convention that merely puts its fault later. So a less usual convention wins
// only if it finds no fault at all, or makes a search tree of more of the moves.
bool explainsMore(const Judge& judge, const Judge& best) {
  if (!judge.verdict().fault) return true;
  const Retrace& search = judge.search();
  return search.followed > best.search().followed &&
         (!search.convention.swapped || search.followed >= movesToProveSwap);
}

}  // namespace

Replay::Replay(Problem problem, std::string text, std::optional<int> base, std::size_t mostMoves)
    : problem_(std::move(problem)), text_(std::move(text)), base_(base), mostMoves_(mostMoves) {
  begin(run());
}

Work Replay::run() {
  co_await read();
  if (moves_.empty() || moves_.size() > mostMoves_ || problem_.n > lessons::maxSize) co_return;
  for (const Convention convention : conventions()) {
    auto judge = std::make_unique<Judge>(problem_, moves_, convention);
    co_await judge->run();
    if (!best_ || explainsMore(*judge, *best_)) best_ = std::move(judge);
    if (!best_->verdict().fault) break;
  }
}

Work Replay::read() {
  const std::string text = std::move(text_);
  std::size_t sliceEnd = bytesPerSlice;
  int line = 0;
  for (std::size_t start = 0; start < text.size() && moves_.size() <= mostMoves_;) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    if (const auto move = moveOn(std::string_view(text).substr(start, end - start), ++line)) moves_.push_back(*move);
    start = end + 1;
    if (start < sliceEnd) continue;
    sliceEnd = start + bytesPerSlice;
    co_await endOfSlice;
  }
}

// The likeliest comes first.
std::vector<Convention> Replay::conventions() const {
  // The first move is in the first row, unless that has a fixed queen.
  const bool mayPassFirstRow = std::ranges::count(problem_.queens, 0, &Square::row) > 0;
  const int likelyBase = base_.value_or(moves_.front().first > 0 && !mayPassFirstRow ? 1 : 0);
  std::vector<Convention> all;
  const auto add = [&](bool swapped, bool transposed) {
    all.push_back({likelyBase, swapped, transposed});
    if (!base_) all.push_back({1 - likelyBase, swapped, transposed});
  };
  add(false, false);
  add(true, true);
  // Only givens show that a program prints the column first.
  if (problem_.isEmpty()) return all;
  add(false, true);
  add(true, false);
  return all;
}

}  // namespace nq::replay
