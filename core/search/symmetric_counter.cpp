#include <algorithm>
#include <cassert>

#include "board/symmetry.hpp"
#include "search/counters.hpp"
#include "search/position.hpp"
#include "search/shuffled.hpp"

namespace nq {
namespace {

// Fills the top half of the board, each queen with her image under a half turn. The first queen stays on the left, and
// mirroring doubles the sum. A unit fixes the columns of the first few queens.
class SymmetricCounter final : public UnitCounter {
public:
  explicit SymmetricCounter(int n) : n_(n), half_(n / 2), fixedRows_(std::clamp(half_ - 8, 0, 3)) {
    assert(n >= 1 && n <= 2 * mostRows);
    for (int row = 0; row < fixedRows_; ++row) units_ *= choicesIn(row);
  }

  [[nodiscard]] std::uint32_t units() const override { return units_; }
  [[nodiscard]] std::size_t workerBytes() const override { return sizeof(*this); }

  [[nodiscard]] double estimatedSeconds() const override {
    double seconds = 1e-6;
    for (int size = 8; size < n_; ++size) seconds *= 2.45;
    return seconds;
  }

  void start(std::uint32_t unit) override {
    std::uint32_t digits = shuffled(unit, units_);
    for (int row = 0; row < half_; ++row) {
      allowed_[row] = allColumns(choicesIn(row));
      if (row >= fixedRows_) continue;
      allowed_[row] = only(digits % choicesIn(row));
      digits /= choicesIn(row);
    }
    // On a main diagonal a queen would attack her own image. An odd board has a queen at its centre.
    path_[0] = {n_ % 2 == 1 ? only(half_) : 0, only(n_ - 1), only(n_ - 1), 0};
    path_[0].untried = openIn(0, path_[0]);
    row_ = n_ == 1 ? -1 : 0;
    sum_ = n_ == 1 ? 3 : 0;
  }

  bool advance() override {
    int row = row_;
    for (int budget = 200'000; budget > 0 && row >= 0; --budget) {
      Taken& taken = path_[row];
      if (taken.untried == 0) {
        --row;
        continue;
      }
      const int column = columns_[row] = std::countr_zero(taken.untried);
      taken.untried &= taken.untried - 1;
      if (row == half_ - 1) {
        sum_ += survivesQuarterTurn() ? 6 : 2;
        continue;
      }
      Taken& next = path_[row + 1];
      const Square queen{row, column};
      const Square image = imageOf(queen, Symmetry::halfTurn, n_);
      next.columns = taken.columns | only(queen.column) | only(image.column);
      next.diagonals = taken.diagonals | only(diagonalOf(queen, n_)) | only(diagonalOf(image, n_));
      next.antidiagonals = taken.antidiagonals | only(antidiagonalOf(queen)) | only(antidiagonalOf(image));
      next.untried = openIn(row + 1, next);
      row += static_cast<int>(next.untried != 0);
    }
    row_ = row;
    return row < 0;
  }

  [[nodiscard]] std::uint64_t sum() const override { return sum_; }

private:
  static constexpr int mostRows = 16;

  struct Taken {
    std::uint64_t columns;
    std::uint64_t diagonals;
    std::uint64_t antidiagonals;
    ColumnSet untried;
  };

  [[nodiscard]] int choicesIn(int row) const { return row == 0 ? half_ : n_; }

  [[nodiscard]] ColumnSet openIn(int row, const Taken& taken) const {
    const Square first{row, 0};
    return allowed_[row] &
           ~(taken.columns | taken.diagonals >> diagonalOf(first, n_) | taken.antidiagonals >> antidiagonalOf(first));
  }

  [[nodiscard]] bool survivesQuarterTurn() const {
    for (int row = 0; row < half_; ++row) {
      // A quarter turn takes (row, column) to (column, last - row), whose image is (last - column, row).
      const int column = columns_[row];
      if (column < half_ ? columns_[column] != n_ - 1 - row : columns_[n_ - 1 - column] != row) return false;
    }
    return true;
  }

  int n_;
  int half_;
  int fixedRows_;
  std::uint32_t units_ = 1;
  std::array<ColumnSet, mostRows> allowed_{};
  std::array<Taken, mostRows> path_{};
  std::array<int, mostRows> columns_{};
  int row_ = -1;
  std::uint64_t sum_ = 0;
};

}  // namespace

std::unique_ptr<UnitCounter> makeSymmetricCounter(int n) { return std::make_unique<SymmetricCounter>(n); }

}  // namespace nq
