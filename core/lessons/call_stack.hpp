#pragma once

#include <array>
#include <coroutine>
#include <cstddef>
#include <cstdlib>

namespace nq::lessons {

constexpr int maxSize = 32;

// What `co_yield` takes: the end of a step.
struct Pause {};

// The coroutines of a lesson that are under way, innermost last. Their frames live in here and not on the heap, so a
// copy of these bytes, put back at the same address, takes the lesson back in time. For that to hold, a lesson's local
// variables must be trivially copyable.
class CallStack {
public:
  // Runs to the next `co_yield`. Returns false if the outermost call returns first.
  bool resume() {
    paused_ = false;
    while (!paused_ && depth_ > 0) {
      const std::coroutine_handle<> innermost = calls_[depth_ - 1];
      innermost.resume();
      if (innermost.done()) --depth_;
    }
    return paused_;
  }

  [[nodiscard]] int callCount() const { return depth_; }

private:
  friend struct Steps;
  static constexpr int maxDepth = maxSize + 2;
  static constexpr std::size_t frameBytes = 256;

  alignas(std::max_align_t) std::array<std::array<std::byte, frameBytes>, maxDepth> frames_{};
  std::array<std::coroutine_handle<>, maxDepth> calls_{};
  int depth_ = 0;
  bool paused_ = false;
};

// What a lesson's coroutines return. Calling one pushes it on the stack, and awaiting it lets it run.
struct Steps : std::suspend_always {
  // NOLINTBEGIN(readability-identifier-naming): the language chooses these names
  struct promise_type {
    CallStack& stack;

    // The owner is the lesson itself. GCC 12 would not bind it to a CallStack&.
    explicit promise_type(auto&& owner, auto... /*arguments*/) : stack(owner) {
      stack.calls_[stack.depth_++] = std::coroutine_handle<promise_type>::from_promise(*this);
    }

    // The ints stand for the coroutine's arguments. GCC would take a template for a mismatch with the delete below.
    static void* operator new(std::size_t bytes, CallStack& owner, int /*first*/ = 0, int /*second*/ = 0,
                              int /*third*/ = 0) {
      if (bytes > CallStack::frameBytes || owner.depth_ == CallStack::maxDepth) std::abort();
      return owner.frames_[owner.depth_].data();
    }
    static void operator delete(void* /*frame*/) {}

    std::suspend_always yield_value(Pause /*pause*/) {
      stack.paused_ = true;
      return {};
    }

    Steps get_return_object() { return {}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::abort(); }
  };
  // NOLINTEND(readability-identifier-naming)
};

}  // namespace nq::lessons
