#pragma once

#include <optional>

#include "lessons/stepper.hpp"

namespace nq::lessons {

// Judges a reader who chose `square`: to take back its queen if it has one, and otherwise to put one there. The stepper
// must stand on the step before `next`. Gives nothing if the reader is right.
std::optional<Objection> objectionTo(const Stepper& stepper, Move next, Square square);

}  // namespace nq::lessons
