#include "lessons/methods.hpp"

#include <cassert>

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
