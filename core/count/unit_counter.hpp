#pragma once

#include <cstddef>
#include <cstdint>

namespace nq {

// A count cut into numbered work units that share nothing: any worker can take any unit, in any order.
// The count is the sum over all units, divided by divisor().
//
// The numbering depends on the problem alone, and is shuffled so that any run of consecutive units is a fair sample
// of the whole, in time and in solutions. Estimates of the time left and of the total rely on that.
class UnitCounter {
public:
  virtual ~UnitCounter() = default;

  [[nodiscard]] virtual std::uint32_t units() const = 0;
  [[nodiscard]] virtual std::uint32_t divisor() const { return 1; }
  // A rough figure for all units on one worker, known before any has run.
  [[nodiscard]] virtual double estimatedSeconds() const = 0;
  // A generous estimate of the memory that running units takes.
  [[nodiscard]] virtual std::size_t workerBytes() const = 0;

  // Drops any unit under way.
  virtual void start(std::uint32_t unit) = 0;
  // Works for a few milliseconds at most, because a busy worker hears no message. True once the unit is finished.
  virtual bool advance() = 0;
  // The sum of the unit that has just finished.
  [[nodiscard]] virtual std::uint64_t sum() const = 0;
};

}  // namespace nq
