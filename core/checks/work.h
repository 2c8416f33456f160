#pragma once

// Coroutines that let a check read as a straight line of reruns, while its host takes it a step at a time.

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace shufflelab::checks {

// Ends the current step.
using Pause = std::suspend_always;

// Work that yields a T. It begins when it is awaited or stepped; destroying it cancels it and all that it awaits.
template <class T>
class [[nodiscard]] Work {
 public:
  struct promise_type {
    Work get_return_object() { return Work(std::coroutine_handle<promise_type>::from_promise(*this)); }
    Pause initial_suspend() { return {}; }
    Pause final_suspend() noexcept {
      *innermost = awaiter;
      return {};
    }
    void return_value(T result) { value = std::move(result); }
    void unhandled_exception() { exception = std::current_exception(); }

    std::optional<T> value;
    std::exception_ptr exception;
    std::coroutine_handle<> awaiter;
    // The outermost Work resumes each coroutine in turn, so that the stack stays flat without tail calls.
    std::coroutine_handle<> next = std::coroutine_handle<promise_type>::from_promise(*this);
    std::coroutine_handle<>* innermost = &next;
  };

  Work(Work&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Work() {
    if (handle_) handle_.destroy();
  }

  // For the outermost Work. True once it has ended; throws what it threw.
  bool step() {
    promise_type& promise = handle_.promise();
    if (!handle_.done()) promise.next.resume();
    if (promise.exception) std::rethrow_exception(promise.exception);
    return handle_.done();
  }

  [[nodiscard]] bool await_ready() const { return false; }
  template <class Outer>
  void await_suspend(std::coroutine_handle<Outer> outer) {
    handle_.promise().awaiter = outer;
    handle_.promise().innermost = outer.promise().innermost;
    *outer.promise().innermost = handle_;
  }
  T await_resume() {
    if (handle_.promise().exception) std::rethrow_exception(handle_.promise().exception);
    return std::move(*handle_.promise().value);
  }

 private:
  explicit Work(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

}  // namespace shufflelab::checks
