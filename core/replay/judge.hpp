#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "board/work.hpp"
#include "lessons/stepper.hpp"
#include "replay/evidence.hpp"

namespace nq::replay {

struct Verdict {
  std::optional<Fault> fault;
  // Those reached before the fault.
  int solutions = 0;
  // The search ends on a solution, with safe squares still untried.
  bool stopped = false;
};

// Steps through a program's moves under one convention, and finds the first wrong one. The moves must outlive it.
class Judge {
public:
  Judge(const Problem& problem, std::span<const PrintedMove> moves, Convention convention);

  Work run();

  [[nodiscard]] const Verdict& verdict() const { return verdict_; }
  [[nodiscard]] const Retrace& search() const { return stepper_.lessonAs<Retrace>(); }
  lessons::Stepper& stepper() { return stepper_; }

private:
  bool judgeNextStep();
  void judgePlacing();
  void judgeLeaving(int row, int step);
  void judgeEnd();
  void find(FaultKind kind, Square square, int step);
  void explain(Fault& fault);
  [[nodiscard]] Cause causeOffBoard() const;

  lessons::Stepper stepper_;
  Evidence evidence_;
  Verdict verdict_;
  // Whether the fault is only that the moves ran out.
  bool endsEarly_ = false;
  // Up to the first queen whom only a fixed queen further down attacks. A program may leave that test to the fixed
  // queen's row, so this is a fault only if it then fails to turn back there.
  std::optional<Verdict> ifGivensIgnored_;
};

}  // namespace nq::replay
