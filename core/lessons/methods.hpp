#pragma once

#include <cstddef>
#include <new>
#include <optional>

#include "lessons/lesson.hpp"

namespace nq::lessons {

enum class Method {
  backtracking,
  permutations,
  attackMatrix,
  diagonals,
  mirror,
  bitmask,
  minConflicts,
  forwardChecking,
  mrv,
  arcConsistency,
};

// A method's class without its type. Lessons have no virtual functions, so that they can be copied as bytes.
struct MethodInfo {
  std::size_t bytes;
  Lesson* (*construct)(void* storage);
  void (*start)(Lesson&);
  std::optional<Objection> (*objectTo)(const Lesson&, Square square, Move next);
  bool testsByLine;
  int stepsPerSlice;
};

template <class Kind>
Lesson* construct(void* storage) {
  return new (storage) Kind;
}

const MethodInfo& infoOf(Method method);
int methodCount();

}  // namespace nq::lessons
