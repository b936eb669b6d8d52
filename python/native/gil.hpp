#pragma once

#include <Python.h>

#include <chrono>
#include <thread>

namespace floodit::python {

/// Makes a call of Python's C API that may wait for the GIL. Once the interpreter is exiting, such
/// a call ends a daemon thread by unwinding its stack, which aborts in C++ frames. The thread
/// sleeps here until the process ends instead, as it does by itself from Python 3.14.
/// Inlined into a destructor, this would have no clean-up to run.
template <class Call>
[[gnu::noinline]] auto or_sleep_at_exit(Call call) {
  struct Sleeper {
    bool returned = false;

    ~Sleeper() {
      while (!returned) {
        std::this_thread::sleep_for(std::chrono::hours(1));
      }
    }
  } sleeper;
  const auto result = call();
  sleeper.returned = true;
  return result;
}

inline void take_gil(PyThreadState* thread) {
  or_sleep_at_exit([&] {
    PyEval_RestoreThread(thread);
    return true;
  });
}

/// In place of `py::gil_scoped_release`, which aborts a daemon thread at exit.
class ReleasedGil {
 public:
  ReleasedGil() = default;
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() { take_gil(thread_); }

 private:
  PyThreadState* thread_ = PyEval_SaveThread();
};

/// Likewise for `py::gil_scoped_acquire`, on a thread that has released the GIL.
class RetakenGil {
 public:
  explicit RetakenGil(PyThreadState* thread) { take_gil(thread); }
  RetakenGil(const RetakenGil&) = delete;
  RetakenGil& operator=(const RetakenGil&) = delete;
  ~RetakenGil() { PyEval_SaveThread(); }
};

}  // namespace floodit::python
