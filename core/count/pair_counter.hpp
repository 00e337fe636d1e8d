#pragma once

#include <memory>

#include "board/problem.hpp"
#include "count/unit_counter.hpp"

namespace nq {

// True for empty boards up to 26, and for boards up to 31 that fixed queens cut down to about that size.
bool pairCounterHandles(const Problem& problem);

// Counts without visiting solutions, as docs/counting.md explains. Needs pairCounterHandles(problem).
// It has at least one unit, and takes no memory to speak of until one is started.
std::unique_ptr<UnitCounter> makePairCounter(const Problem& problem);

}  // namespace nq
