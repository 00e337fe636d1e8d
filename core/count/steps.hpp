#pragma once

#include <coroutine>
#include <cstddef>
#include <cstdlib>
#include <utility>

namespace nq::count {

// A coroutine that pauses often, so that long loops need not keep their own place. Each pause yields the work done
// since the last, in rough nanoseconds. One runs another with
//
//     for (Steps steps = other(); steps.next();) co_yield steps.work();
//
// Hot loops go in [[gnu::noinline]] functions: inside a coroutine, their variables would live in its frame.
class Steps {
public:
  struct promise_type {
    std::size_t work = 0;

    Steps get_return_object() { return Steps{Handle::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(std::size_t done) {
      work = done;
      return {};
    }
    void return_void() {}
    void unhandled_exception() { std::abort(); }
  };

  Steps(Steps&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  ~Steps() {
    if (handle_) handle_.destroy();
  }

  // Runs to the next pause. False once there is nothing left to run.
  bool next() {
    if (!handle_.done()) handle_.resume();
    return !handle_.done();
  }
  [[nodiscard]] std::size_t work() const { return handle_.promise().work; }

private:
  using Handle = std::coroutine_handle<promise_type>;

  explicit Steps(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace nq::count
