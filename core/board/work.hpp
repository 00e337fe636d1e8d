#pragma once

#include <coroutine>
#include <cstddef>
#include <cstdlib>
#include <utility>

namespace nq {

// A long job written as one function, which runs a slice at a time. It can say:
//
//     co_await endOfSlice;   pause now
//     co_yield nanoseconds;  this is roughly the work since the last such line; pause once it adds up to a slice
//     co_await other();      run another job to its end, pausing wherever it does
//
// Where the slices end depends on work done, never on a clock, so a result is the same on every machine. A hot loop
// belongs in a [[gnu::noinline]] function: inside a coroutine, its variables would live in memory.
class Work {
  static constexpr std::size_t nanosecondsPerSlice = 700'000;

public:
  struct promise_type {
    Work* awaited = nullptr;
    std::size_t nanoseconds = 0;

    Work get_return_object() { return Work(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(std::size_t spent) {
      nanoseconds = spent;
      return {};
    }
    void return_void() { nanoseconds = 0; }
    void unhandled_exception() { std::abort(); }
  };
  using Handle = std::coroutine_handle<promise_type>;

  // A job with nothing to do.
  Work() = default;
  Work(Work&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Work& operator=(Work&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Work() {
    if (handle_) handle_.destroy();
  }

  // Runs one slice. True once the job is finished.
  bool advance() {
    for (std::size_t spent = 0; spent < nanosecondsPerSlice && !finished();) spent += runToNextPause();
    return finished();
  }

  // Runs all the slices, for a job that is known to be short.
  void finish() {
    while (!finished()) runToNextPause();
  }

  // These three let one job await another.
  [[nodiscard]] bool await_ready() const { return finished(); }
  void await_suspend(Handle caller) { caller.promise().awaited = this; }
  void await_resume() const {}

private:
  explicit Work(Handle handle) : handle_(handle) {}

  [[nodiscard]] bool finished() const { return !handle_ || handle_.done(); }

  // Returns the work done. A pause that states none counts as a whole slice.
  std::size_t runToNextPause() {
    promise_type& promise = handle_.promise();
    do {
      if (promise.awaited != nullptr) {
        const std::size_t spent = promise.awaited->runToNextPause();
        if (!promise.awaited->finished()) return spent;
        promise.awaited = nullptr;
      }
      promise.nanoseconds = nanosecondsPerSlice;
      handle_.resume();
    } while (promise.awaited != nullptr);
    return promise.nanoseconds;
  }

  Handle handle_;
};

constexpr std::suspend_always endOfSlice;

// The base of a class whose Work points back at it, and which therefore cannot move.
class Resumable {
public:
  Resumable(const Resumable&) = delete;
  Resumable& operator=(const Resumable&) = delete;

  // Works for a few milliseconds at most. True once the result is ready.
  bool advance() { return work_.advance(); }

protected:
  Resumable() = default;
  ~Resumable() = default;

  void begin(Work work) { work_ = std::move(work); }

private:
  Work work_;
};

}  // namespace nq
