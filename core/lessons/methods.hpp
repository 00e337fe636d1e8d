#pragma once

#include <cstddef>

#include "lessons/lesson.hpp"

namespace nq::lessons {

enum class Method { backtracking, permutations, attackMatrix, diagonals, mirror, bitmask, minConflicts };
constexpr int methodCount = 7;

// A method's class without its type. Lessons have no virtual functions, so that they can be copied as bytes.
struct MethodInfo {
  std::size_t bytes;
  Lesson* (*construct)(void* storage);
  void (*start)(Lesson&);
  void (*describe)(const Lesson&, Numbers&);
  bool testsByLine;
  int stepsPerSlice;
};

const MethodInfo& infoOf(Method method);

}  // namespace nq::lessons
