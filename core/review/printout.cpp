#include "review/printout.hpp"

#include <algorithm>
#include <utility>

#include "review/fingerprint.hpp"
#include "review/inspection.hpp"

namespace nq::review {
namespace {

// A well-known exercise asks for the first three solutions, and then the total.
constexpr int boardsBesideTotal = 3;
// A program may show its answer once as it finds it, and again at the end.
constexpr int copiesOfAnswer = 2;
constexpr int sampledBoards = 1000;

}  // namespace

Printout::Printout(Problem problem, std::string text, reading::Options options)
    : problem_(std::move(problem)), text_(std::move(text)) {
  begin(run(options));
}

Work Printout::run(reading::Options options) {
  co_await reading::read(text_, options, reading_);
  std::string().swap(text_);
  int first = 0;
  while (first < size() && isStartBoard(problem_, board(first))) ++first;
  // With no answer after them, empty boards are the program's answers.
  if (first < size()) startBoards_ = first;
}

std::optional<std::uint64_t> Printout::total() const {
  if (!reading_.total) return std::nullopt;
  std::uint64_t total = 0;
  for (const char digit : reading_.total->digits) {
    if (total >= UINT64_MAX / 10) return UINT64_MAX;
    total = 10 * total + static_cast<std::uint64_t>(digit - '0');
  }
  return total;
}

bool Printout::endsInSolution() const { return size() > 0 && inspect(problem_, board(size() - 1)).isSolution(); }

// Whether the last board is the only solution, and the others are the way to it.
bool Printout::looksLikeOneSearch() const {
  if (!endsInSolution()) return false;
  const std::uint64_t answer = hashOf(board(size() - 1));
  int copies = 0;
  for (int number = std::max(0, size() - sampledBoards); number < size(); ++number) {
    if (!inspect(problem_, board(number)).isSolution()) continue;
    if (hashOf(board(number)) != answer || ++copies > copiesOfAnswer) return false;
  }
  return true;
}

Goal Printout::suggestedGoal() const {
  if (const auto stated = total()) {
    const auto boards = static_cast<std::uint64_t>(size());
    const bool showsOnlySome = boards < *stated && (boards <= boardsBesideTotal || 2 * boards <= *stated);
    return boards == 0 || showsOnlySome ? Goal::count : Goal::all;
  }
  return size() == 1 || looksLikeOneSearch() ? Goal::one : Goal::all;
}

}  // namespace nq::review
