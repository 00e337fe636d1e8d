#include "count/cost_model.hpp"

#include <algorithm>
#include <cmath>

namespace nq::count {
namespace {

double openShare(const BoardLines& board, Parity rows, Parity columns) {
  int open = 0;
  for (int row = rows; row < board.n; row += 2)
    if ((board.rows[rows] >> row / 2 & 1) != 0) open += std::popcount(board.open[row][columns]);
  return open / std::max(1.0, 1.0 * std::popcount(board.rows[rows]) * std::popcount(board.columns[columns]));
}

}  // namespace

CostModel::CostModel(const BoardLines& board, const Split& split) : split_(split) {
  const double clash = 2.9 / std::max(board.n, 4);
  for (const Colour colour : {white, black}) {
    ColourModel& model = colours_[colour];
    std::array<int, 2> queens{};
    for (const Parity rows : {even, odd}) {
      const auto columns = static_cast<Parity>(rows ^ static_cast<int>(colour));
      queens[rows] = colour == white ? split.rows[rows].white : split.rows[rows].black();
      const double open = openShare(board, rows, columns);
      double placements = 1;
      for (int placed = 0; placed < queens[rows]; ++placed) {
        placements *= (std::popcount(board.columns[columns]) - placed) * open * std::exp(-clash * placed);
        model.listing[rows] += 4 * placements;
      }
      model.groupSize[rows] = placements / split.columns[columns].choices();
    }
    model.fitRate = std::exp(-1.45 * clash * queens[even] * queens[odd]);
  }
}

CostModel::Match CostModel::match(Colour colour, const Batch& batch) const {
  const ColourModel& model = colours_[colour];
  const Reach reach = split_.reach(batch.leaders.end - 1);
  const double indexedGroups =
      (batch.leaders.end - batch.leaders.begin) * (colour == white ? reach.evenColumns : reach.oddColumns);
  const double matchedGroups = colour == white ? reach.oddColumns : reach.evenColumns;
  const double indexed = indexedGroups * model.groupSize[even];
  const double matched = matchedGroups * model.groupSize[odd];
  const double dense = indexedGroups * ((model.groupSize[even] + 4) * matched * 0.006 + matchedGroups);
  const double tested = std::pow(1 + indexed / 512, -0.42);
  const double sparse = indexed * (matched * (tested * 0.01 + model.fitRate * 2) + 0.6);
  return {indexed, matched, dense, sparse};
}

bool CostModel::prefersSparseJoin(Colour colour, const Batch& batch) const {
  const Match costs = match(colour, batch);
  return costs.sparseNanoseconds < costs.denseNanoseconds;
}

double CostModel::seconds(const Batch& batch) const {
  const int leaders = batch.leaders.end - batch.leaders.begin;
  const Reach reach = split_.reach(batch.leaders.end - 1);
  double perUnit = 0;
  double perMatch = 0.5 * leaders * reach.evenColumns * reach.oddColumns;
  for (const Colour colour : {white, black}) {
    const Match costs = match(colour, batch);
    perUnit += leaders * (1000 + colours_[colour].listing[even]) + 15 * costs.indexed;
    perMatch += 1000 + colours_[colour].listing[odd] + std::min(costs.denseNanoseconds, costs.sparseNanoseconds);
  }
  return 1e-9 * (batch.shares * perUnit + reach.oddRows * perMatch);
}

std::size_t CostModel::bytes(const Batch& batch) const {
  const Reach reach = split_.reach(batch.leaders.end - 1);
  double total = 1e6 + 4.0 * (batch.leaders.end - batch.leaders.begin) * reach.evenColumns * reach.oddColumns;
  for (const Colour colour : {white, black}) {
    const Match costs = match(colour, batch);
    total += 80 * costs.indexed + 100 * costs.matched;
  }
  return static_cast<std::size_t>(total);
}

}  // namespace nq::count
