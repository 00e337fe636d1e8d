#include "lessons/frame.hpp"
#include "wasm/values.hpp"

namespace nq::wasm {
namespace {

using lessons::Goal;
using lessons::Numbers;
using lessons::Stepper;

EMSCRIPTEN_DECLARE_VAL_TYPE(FrameNumbers);

FrameNumbers copyOut(const Numbers& numbers) {
  const emscripten::val view(emscripten::typed_memory_view(numbers.size(), numbers.data()));
  return FrameNumbers(view.call<emscripten::val>("slice"));
}

Stepper* createStepper(const Problem& problem, int method, double seed) {
  return new Stepper(problem, static_cast<lessons::Method>(method), static_cast<std::uint64_t>(seed));
}

void aim(Stepper& stepper, int goal, int limit) { stepper.aim(static_cast<Goal>(goal), limit); }

int step(Stepper& stepper) { return stepper.lesson().step; }

// The current frame and those after it, up to step `last`.
FrameNumbers frames(Stepper& stepper, int last) {
  Numbers numbers;
  appendFrame(stepper, numbers);
  while (step(stepper) < last && stepper.lesson().latest.event != lessons::Event::done) {
    stepper.aim(Goal::step, step(stepper) + 1);
    stepper.advance();
    appendFrame(stepper, numbers);
  }
  return copyOut(numbers);
}

// The current frame, its internals, and what has been explored.
FrameNumbers snapshot(Stepper& stepper) {
  Numbers numbers;
  appendFrame(stepper, numbers);
  appendInternals(stepper, numbers);
  lessons::append(numbers, stepper.explored(), stepper.isFullyExplored());
  for (const int mark : stepper.solutionMarks()) lessons::append(numbers, mark);
  return copyOut(numbers);
}

}  // namespace

EMSCRIPTEN_BINDINGS(lessons) {
  emscripten::register_type<FrameNumbers>("Float64Array");
  emscripten::class_<Stepper>("Stepper")
      .constructor(&createStepper, emscripten::allow_raw_pointers())
      .function("aim", &aim)
      .function("advance", &Stepper::advance)
      .function("step", &step)
      .function("frames", &frames)
      .function("snapshot", &snapshot);
}

}  // namespace nq::wasm
