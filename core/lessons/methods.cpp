#include "lessons/methods.hpp"

#include <new>
#include <type_traits>

#include "lessons/methods/attack_matrix.hpp"
#include "lessons/methods/backtracking.hpp"
#include "lessons/methods/bitmask.hpp"
#include "lessons/methods/diagonals.hpp"
#include "lessons/methods/min_conflicts.hpp"
#include "lessons/methods/mirror.hpp"
#include "lessons/methods/permutations.hpp"

namespace nq::lessons {
namespace {

template <class Kind>
constexpr MethodInfo infoFor() {
  static_assert(std::is_trivially_copyable_v<Kind>, "checkpoints copy a lesson's bytes");
  return {sizeof(Kind),
          [](void* storage) -> Lesson* { return new (storage) Kind; },
          [](Lesson& lesson) { static_cast<Kind&>(lesson).run(); },
          [](const Lesson& lesson, Numbers& numbers) { static_cast<const Kind&>(lesson).describe(numbers); },
          Kind::testsByLine,
          Kind::stepsPerSlice};
}

constexpr std::array<MethodInfo, methodCount> infos{
    infoFor<Backtracking>(), infoFor<Permutations>(), infoFor<AttackMatrix>(), infoFor<Diagonals>(),
    infoFor<Mirror>(),       infoFor<Bitmask>(),      infoFor<MinConflicts>()};

}  // namespace

const MethodInfo& infoOf(Method method) { return infos[static_cast<int>(method)]; }

}  // namespace nq::lessons
