#include "watch.hpp"

namespace floodit::python {

Watch::Watch() {
  options_.cancelled = [this] { return poll(); };
}

Watch::Watch(const Arguments& limits) : Watch() {
  options_.algorithm = algorithm_named(argument<std::string>(limits, "algorithm", "auto"));
  options_.trace = argument<bool>(limits, "trace");
  options_.time_limit = argument<std::optional<double>>(limits, "time_limit");
  options_.max_moves = argument<std::optional<int>>(limits, "max_moves");
  options_.memory_limit = argument<std::size_t>(limits, "memory_limit");
  options_.threads = argument<int>(limits, "threads");
  cancelled_ = argument<py::object>(limits, "cancelled");
}

template <class Call>
void Watch::in_python(Call call) {
  if (stopped_) {
    return;
  }
  const RetakenGil held(thread_);
  try {
    if (PyErr_CheckSignals() != 0) {
      throw py::error_already_set();
    }
    call();
  } catch (const py::error_already_set& error) {
    raised_ = error.value();
    if (error.trace()) {
      PyException_SetTraceback(raised_.ptr(), error.trace().ptr());
    }
    stopped_ = true;
  }
}

bool Watch::poll() {
  // Beside a busy Python thread, taking the GIL costs 5 ms.
  constexpr std::chrono::milliseconds interval(50);
  const auto now = std::chrono::steady_clock::now();
  if (cancelled_ || now - last_poll_ >= interval) {
    last_poll_ = now;
    in_python([&] { stopped_ = cancelled_ && py::bool_(call_python(cancelled_)); });
  }
  return stopped_;
}

void Watch::report_progress(const Board& board, const py::object& on_progress) {
  if (!on_progress) {
    return;
  }
  on_progress_ = on_progress;
  options_.on_progress = [this, &board](const Progress& progress) {
    in_python([&] { call_python(on_progress_, progress_json(board, progress).text()); });
  };
}

}  // namespace floodit::python
