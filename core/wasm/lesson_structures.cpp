// Binds each method's own data structure, and a function that reads it from a stepper of that method.
#include "lessons/methods/arc_consistency.hpp"
#include "lessons/methods/attack_matrix.hpp"
#include "lessons/methods/bitmask.hpp"
#include "lessons/methods/diagonals.hpp"
#include "lessons/methods/forward_checking.hpp"
#include "lessons/methods/min_conflicts.hpp"
#include "lessons/methods/mirror.hpp"
#include "lessons/methods/mrv.hpp"
#include "lessons/methods/permutations.hpp"
#include "lessons/stepper.hpp"
#include "wasm/outgoing.hpp"

namespace nq::wasm {
namespace {

using namespace lessons;

template <class Kind>
void bindReader(const char* name) {
  emscripten::function(name, +[](const Stepper& stepper) { return stepper.lessonAs<Kind>().structure(); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lessonStructures) {
  Outgoing<Permutations::Structure>("Swaps").array<&Permutations::Structure::partners>("partners");
  bindReader<Permutations>("swapsOf");

  Outgoing<AttackMatrix::Structure>("AttackCounters")
      .array<&AttackMatrix::Structure::counts>("counts")
      .array<&AttackMatrix::Structure::changed>("changed");
  bindReader<AttackMatrix>("attackCountersOf");

  Outgoing<Diagonals::FlagArray>("FlagArray")
      .array<&Diagonals::FlagArray::flags>("flags")
      .array<&Diagonals::FlagArray::indexes>("indexes");
  Outgoing<Diagonals::Structure>("FlagArrays")
      .field("columns", &Diagonals::Structure::columns)
      .field("falling", &Diagonals::Structure::falling)
      .field("rising", &Diagonals::Structure::rising);
  bindReader<Diagonals>("flagArraysOf");

  Outgoing<Mirror::Phase>("MirrorPhase")
      .field("first", &Mirror::Phase::first)
      .field("last", &Mirror::Phase::last)
      .field("worth", &Mirror::Phase::worth);
  Outgoing<Mirror::Structure>("Halving")
      .field("arrays", &Mirror::Structure::arrays)
      .field("symmetric", &Mirror::Structure::symmetric)
      .field("phase", &Mirror::Structure::phase);
  bindReader<Mirror>("halvingOf");

  Outgoing<Bitmask::Masks>("Masks")
      .field("columns", &Bitmask::Masks::columns)
      .field("falling", &Bitmask::Masks::falling)
      .field("rising", &Bitmask::Masks::rising)
      .field("free", &Bitmask::Masks::free);
  emscripten::register_type<List<Bitmask::Masks>>("Masks[]");
  Outgoing<Bitmask::Structure>("MaskStack").list<&Bitmask::Structure::calls>("calls");
  bindReader<Bitmask>("maskStackOf");

  Outgoing<MinConflicts::Sample>("RepairSample")
      .field("pairs", &MinConflicts::Sample::pairs)
      .field("moves", &MinConflicts::Sample::moves);
  emscripten::register_type<List<MinConflicts::Sample>>("RepairSample[]");
  Outgoing<MinConflicts::Structure>("Repair")
      .field("attempt", &MinConflicts::Structure::attempt)
      .field("moves", &MinConflicts::Structure::moves)
      .field("pairs", &MinConflicts::Structure::pairs)
      .array<&MinConflicts::Structure::conflicts>("conflicts")
      .list<&MinConflicts::Structure::history>("history");
  bindReader<MinConflicts>("repairOf");

  Outgoing<Domains::Structure>("Domains")
      .array<&Domains::Structure::domains>("domains")
      .array<&Domains::Structure::changed>("changed")
      .array<&Domains::Structure::culprits>("culprits");
  bindReader<ForwardChecking>("forwardDomainsOf");
  bindReader<Mrv>("mrvDomainsOf");

  Outgoing<ArcConsistency::Structure>("ArcDomains")
      .array<&ArcConsistency::Structure::domains>("domains")
      .array<&ArcConsistency::Structure::changed>("changed")
      .array<&ArcConsistency::Structure::culprits>("culprits")
      .array<&ArcConsistency::Structure::targets>("targets")
      .array<&ArcConsistency::Structure::others>("others")
      .field("requeued", &ArcConsistency::Structure::requeued);
  bindReader<ArcConsistency>("arcDomainsOf");
}

}  // namespace nq::wasm
