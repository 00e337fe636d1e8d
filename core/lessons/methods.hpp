#pragma once

#include <cstddef>
#include <new>
#include <optional>
#include <type_traits>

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
  static_assert(std::is_trivially_copyable_v<Kind>, "checkpoints copy a lesson's bytes");
  return new (storage) Kind;
}

template <class Kind>
constexpr MethodInfo infoFor() {
  return {
      sizeof(Kind),
      &construct<Kind>,
      [](Lesson& lesson) { static_cast<Kind&>(lesson).run(); },
      [](const Lesson& lesson, Square square, Move next) {
        return static_cast<const Kind&>(lesson).objectTo(square, next);
      },
      Kind::testsByLine,
      Kind::stepsPerSlice,
  };
}

const MethodInfo& infoOf(Method method);
int methodCount();

}  // namespace nq::lessons
