#pragma once

#include <coroutine>
#include <cstdlib>
#include <utility>

namespace nq {

// A long job written as one function, which says `co_await endOfSlice` every few milliseconds. Where the slices end
// depends on work done, never on a clock, so a result is the same on every machine.
class Work {
public:
  struct promise_type {
    Work get_return_object() { return Work(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::abort(); }
  };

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
    if (!handle_.done()) handle_.resume();
    return handle_.done();
  }

  // For a job known to be short.
  void finish() {
    while (!handle_.done()) handle_.resume();
  }

private:
  using Handle = std::coroutine_handle<promise_type>;

  explicit Work(Handle handle) : handle_(handle) {}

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
