#pragma once

#include <memory>

#include "board/problem.hpp"
#include "board/work.hpp"
#include "count/unit_counter.hpp"

// All of these need n <= maxMaskedSize.
namespace nq {

enum class CountMethod { pairs, search };

// The method that looks quicker, by estimates that are the same on every machine.
CountMethod chooseCountMethod(const Problem& problem);

// Null if the method cannot count this problem; the search always can.
std::unique_ptr<UnitCounter> makeCounter(const Problem& problem, CountMethod method);
std::unique_ptr<UnitCounter> makeCounter(const Problem& problem);

// Runs all the units of a count, one after another.
Work countAll(UnitCounter& counter, std::uint64_t& count);
Work countAll(Problem problem, std::uint64_t& count);

// The open squares, or none at all if some rows have too few columns between them: the search would need exponential
// time to find that out.
std::vector<ColumnSet> searchableSquares(const Problem& problem);

// Counts the solutions that a half turn leaves unchanged, plus twice those that a quarter turn does. For n > 1, adding
// all solutions and dividing by eight gives the classes under symmetry. Needs n <= 32.
std::unique_ptr<UnitCounter> makeSymmetricCounter(int n);

}  // namespace nq
