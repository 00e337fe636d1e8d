#include "lessons/methods.hpp"

#include <cassert>
#include <type_traits>

#include "lessons/methods/arc_consistency.hpp"
#include "lessons/methods/attack_matrix.hpp"
#include "lessons/methods/backtracking.hpp"
#include "lessons/methods/bitmask.hpp"
#include "lessons/methods/diagonals.hpp"
#include "lessons/methods/forward_checking.hpp"
#include "lessons/methods/min_conflicts.hpp"
#include "lessons/methods/mirror.hpp"
#include "lessons/methods/mrv.hpp"
#include "lessons/methods/permutations.hpp"

namespace nq::lessons {
namespace {

template <class Kind>
constexpr MethodInfo infoFor() {
  static_assert(std::is_trivially_copyable_v<Kind>, "checkpoints copy a lesson's bytes");
  return {sizeof(Kind),
          &construct<Kind>,
          [](Lesson& lesson) { static_cast<Kind&>(lesson).run(); },
          [](const Lesson& lesson, Square square, Move next) {
            return static_cast<const Kind&>(lesson).objectTo(square, next);
          },
          Kind::testsByLine,
          Kind::stepsPerSlice};
}

// These are in the order of Method.
constexpr std::array infos{
    infoFor<Backtracking>(), infoFor<Permutations>(),   infoFor<AttackMatrix>(), infoFor<Diagonals>(),
    infoFor<Mirror>(),       infoFor<Bitmask>(),        infoFor<MinConflicts>(), infoFor<ForwardChecking>(),
    infoFor<Mrv>(),          infoFor<ArcConsistency>(),
};

}  // namespace

const MethodInfo& infoOf(Method method) {
  assert(static_cast<int>(method) < methodCount());
  return infos[static_cast<int>(method)];
}

int methodCount() { return static_cast<int>(infos.size()); }

}  // namespace nq::lessons
