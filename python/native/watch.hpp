#pragma once

#include <chrono>

#include "module.hpp"

namespace floodit::python {

/// A search's link to Python while the GIL is released: signal handlers and the caller's
/// callbacks. What they raise stops the search and is kept, so that its answer is not lost.
/// Only the thread that called from Python may use it.
class Watch {
 public:
  /// With the library's default limits.
  Watch();
  explicit Watch(const Arguments& limits);
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

  /// Passes the JSON of each answer so far to `on_progress`, unless that is null.
  void report_progress(const Board& board, const py::object& on_progress);
  /// The limits, with callbacks that point at this watch.
  [[nodiscard]] const Options& options() const { return options_; }
  /// Whether to stop.
  bool poll();
  /// The exception that was raised, or `None`.
  [[nodiscard]] py::object raised() const { return raised_; }

 private:
  template <class Call>
  void in_python(Call call);

  PyThreadState* thread_ = PyThreadState_Get();
  Options options_;
  py::object cancelled_;
  py::object on_progress_;
  py::object raised_ = py::none();
  bool stopped_ = false;
  std::chrono::steady_clock::time_point last_poll_ = std::chrono::steady_clock::now();
};

/// Runs a search within the limits, without the GIL. Pairs its result with what Python raised.
template <class Search>
py::tuple watched(const Arguments& limits, Search search) {
  Watch watch(limits);
  const auto found = without_gil([&] { return search(watch.options()); });
  return py::make_tuple(found, watch.raised());
}

}  // namespace floodit::python
