#include "count/cost_model.hpp"

#include <algorithm>
#include <cmath>

#include "count/moments.hpp"

namespace nq::count {
namespace {

// In nanoseconds, fitted to WebAssembly on one x86-64 core. `scripts/bench counting-plan` shows how well they fit.
constexpr double timePerList = 2000;
constexpr double timePerQueenPlaced = 2.6;
constexpr double timePerIndexed = 13;
constexpr double timePerCell = 0.8;
constexpr double denseTimePerPair = 0.005;
constexpr double denseTimePerCell = 1;
constexpr double sparseTimePerPair = 0.008;
constexpr double sparseTimePerFit = 3;
constexpr double partTableTimePerIndexed = 0.53;

double openShare(const BoardLines& board, Parity rows, Parity columns) {
  int open = 0;
  for (int row = rows; row < board.n; row += 2)
    if ((board.rows[rows] >> row / 2 & 1) != 0) open += std::popcount(board.open[row][columns]);
  return open / std::max(1.0, 1.0 * std::popcount(board.rows[rows]) * std::popcount(board.columns[columns]));
}

// Each queen leaves another this share of its squares, or about that.
double sparedShare(int n) { return 1 - 2.7 / std::max(n, 4); }

// The share of the groups that the moment bound leaves.
double spreadOutShare(int n, const Split& split, Colour colour) {
  const int queens = split.queens(colour);
  const double usualMoment = queens * 2.0 * (n * n - 1) / 3;
  const double spare = split.spareMoment(colour) + 1;
  return spare / (spare + std::max(0.0, leastMoment(queens) - usualMoment));
}

double power(double base, int exponent) {
  double result = 1;
  for (; exponent > 0; --exponent) result *= base;
  return result;
}

}  // namespace

CostModel::CostModel(const BoardLines& board, const Split& split) : split_(split) {
  const double spared = sparedShare(board.n);
  for (const Colour colour : {white, black}) {
    ColourModel& model = colours_[colour];
    std::array<int, 2> queens{};
    for (const Parity rows : {even, odd}) {
      const Parity columns = columnsOf(colour, rows);
      queens[rows] = split.rows[rows].queens(colour);
      const double open = openShare(board, rows, columns);
      double placements = 1;
      for (int placed = 0; placed < queens[rows]; ++placed) {
        placements *= (std::popcount(board.columns[columns]) - placed) * open * power(spared, placed);
        model.listingTime[rows] += timePerQueenPlaced * placements;
      }
      model.groupSize[rows] = spreadOutShare(board.n, split, colour) * placements / split.columns[columns].choices();
    }
    // Queens that already avoid each other's diagonals crowd out others more than independent ones would.
    model.fitRate = power(spared * std::sqrt(spared), queens[even] * queens[odd]);
    model.withoutTwin = split.isOfEmptyEvenBoard() ? 0.5 + 1.0 * queens[even] / board.n : 1;
  }
}

CostModel::Match CostModel::match(Colour colour, const Batch& batch) const {
  const ColourModel& model = colours_[colour];
  const Reach reach = split_.reach(batch.leaders.end - 1);
  const double leaders = 1 + (batch.leaders.size() - 1) * model.withoutTwin;
  const double indexedGroups = leaders * (colour == white ? reach.evenColumns : reach.oddColumns) * model.withoutTwin;
  const double matchedGroups = (colour == white ? reach.oddColumns : reach.evenColumns) * model.withoutTwin;
  const double indexed = indexedGroups * model.groupSize[even];
  const double matched = matchedGroups * model.groupSize[odd];

  const double padded = indexed + 4 * indexedGroups * std::min(1.0, model.groupSize[even]);
  const double dense = padded * (matched * denseTimePerPair + partTableTimePerIndexed) +
                       indexedGroups * std::min(matched, matchedGroups) * denseTimePerCell;
  const double testedShare = std::min(1.0, 1.6 / std::sqrt(1 + indexed / 512));
  const double sparse = indexed * (matched * (testedShare * sparseTimePerPair + model.fitRate * sparseTimePerFit) +
                                   partTableTimePerIndexed);
  return {indexed, matched, dense, sparse};
}

bool CostModel::prefersSparseJoin(Colour colour, const Batch& batch) const {
  const Match costs = match(colour, batch);
  return costs.sparseTime < costs.denseTime;
}

double CostModel::seconds(const Batch& batch) const {
  const Reach reach = split_.reach(batch.leaders.end - 1);
  double perUnit = 0;
  double perMatch = timePerCell * batch.leaders.size() * reach.evenColumns * reach.oddColumns;
  for (const Colour colour : {white, black}) {
    const Match costs = match(colour, batch);
    const auto& listingTime = colours_[colour].listingTime;
    perUnit += batch.leaders.size() * (timePerList + listingTime[even]) + timePerIndexed * costs.indexed;
    perMatch += timePerList + listingTime[odd] + std::min(costs.denseTime, costs.sparseTime);
  }
  return 1e-9 * (batch.shares * perUnit + reach.oddRows * perMatch);
}

// Generous: some sets of rows have twice the usual placements, and vectors that grow leave holes behind.
std::size_t CostModel::bytes(const Batch& batch) const {
  const Reach reach = split_.reach(batch.leaders.end - 1);
  double total = 12e6 + 16.0 * (batch.leaders.size() + 1) * reach.evenColumns * reach.oddColumns;
  for (const Colour colour : {white, black}) {
    const Match costs = match(colour, batch);
    total += 56 * (costs.indexed + costs.matched);
  }
  return static_cast<std::size_t>(std::min(total, 2e9));
}

}  // namespace nq::count
