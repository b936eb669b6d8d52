#pragma once

#include <chrono>

#include "module.hpp"

namespace floodit::python {

/// A search's link to Python while the GIL is released: signal handlers and the caller's
/// callbacks. What they raise stops the search and is kept, so that its answer is not lost.
/// Only the thread that called from Python may use it.
class Watch {
 public:
  Watch(py::object cancelled, py::object on_progress)
      : cancelled_(std::move(cancelled)), on_progress_(std::move(on_progress)) {}

  /// Points the options' callbacks at this watch.
  Options attach(Options options);
  /// Whether to stop.
  bool poll();
  /// The exception that was raised, or `None`.
  [[nodiscard]] py::object raised() const { return raised_; }

 private:
  template <class Call>
  void in_python(Call call);

  PyThreadState* thread_ = PyThreadState_Get();
  py::object cancelled_;
  py::object on_progress_;
  py::object raised_ = py::none();
  bool stopped_ = false;
  std::chrono::steady_clock::time_point last_poll_ = std::chrono::steady_clock::now();
};

}  // namespace floodit::python
