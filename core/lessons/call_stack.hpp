#pragma once

#include <array>
#include <coroutine>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>

namespace nq::lessons {

constexpr int maxSize = 32;

// What `co_yield` takes: the end of a step.
struct Pause {};

// The coroutines of a lesson that are under way, innermost last. Their frames live in here and not on the heap, so a
// copy of these bytes, put back at the same address, takes the lesson back in time. For that to hold, a lesson's local
// variables must be trivially copyable.
class CallStack {
public:
  struct Call {
    std::coroutine_handle<> coroutine;
    std::array<std::uint32_t, 4> arguments;
    int argumentCount;
  };

  // Runs to the next `co_yield`. False if the outermost call returns first.
  bool resume() {
    line_ = 0;
    while (line_ == 0 && depth_ > 0) {
      const std::coroutine_handle<> innermost = calls_[depth_ - 1].coroutine;
      innermost.resume();
      if (innermost.done()) --depth_;
    }
    return line_ != 0;
  }

  [[nodiscard]] std::span<const Call> calls() const { return std::span(calls_).first(depth_); }
  // Of the latest `co_yield` in its source file, or 0 before the first and after the last.
  [[nodiscard]] int line() const { return line_; }

private:
  friend struct Steps;
  static constexpr int maxDepth = maxSize + 2;
  static constexpr std::size_t frameBytes = 256;

  alignas(std::max_align_t) std::array<std::array<std::byte, frameBytes>, maxDepth> frames_{};
  std::array<Call, maxDepth> calls_{};
  int depth_ = 0;
  int line_ = 0;
};

// What a lesson's coroutines return. Calling one pushes it on the stack, and awaiting it lets it run.
struct Steps : std::suspend_always {
  // NOLINTBEGIN(readability-identifier-naming): the language chooses these names
  struct promise_type {
    CallStack& stack;

    // The owner is the lesson itself. GCC 12 would not bind it to a CallStack&.
    explicit promise_type(auto&& owner, auto... arguments) : stack(owner) {
      stack.calls_[stack.depth_++] = {std::coroutine_handle<promise_type>::from_promise(*this),
                                      {static_cast<std::uint32_t>(arguments)...},
                                      sizeof...(arguments)};
    }

    static void* operator new(std::size_t bytes, CallStack& owner, auto... /*arguments*/) {
      if (bytes > CallStack::frameBytes || owner.depth_ == CallStack::maxDepth) std::abort();
      return owner.frames_[owner.depth_].data();
    }
    static void operator delete(void* /*frame*/) {}

    std::suspend_always yield_value(Pause /*pause*/, int line = __builtin_LINE()) {
      stack.line_ = line;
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
